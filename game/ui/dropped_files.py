"""Files that are dropped on the window. Each is read whole before anything on the screen is given up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.ai import DEFAULT_OPPONENT, HUMAN
from game.api import Match
from game.core.setup import Deployment, Setup
from game.files.content import fighters_in
from game.files.creature_import import CreatureImport, read_export
from game.files.errors import BadFile, printable
from game.files.file_kinds import FileKind, file_kind
from game.files.lessons import load_lesson
from game.files.mods import LEFT_OUT, check_content, install_mod, installed_mods
from game.files.scenario.parties import party_path, read_party, write_party
from game.files.scenario.reader import DEFAULT_SCENARIO, load_scenario
from game.files.tiled import read_board_report
from game.files.tiled.pictures import picture_size
from game.files.yaml_reader.documents import Document, read_checked
from game.ui.app import App
from game.ui.dialogs.notice import Choice, NoticeDialog
from game.ui.play import save_slots
from game.ui.scenery import scenery_of

_MOST_NOTES = 100


@dataclass(frozen=True)
class _Offer:
    """What can be done with a file."""

    lead: str
    notes: Sequence[str] = ()
    opening: Choice | None = None
    """Closes whatever is on the screen."""
    keeping: Choice | None = None
    """Adds to the user's folder."""


def open_dropped(app: App, path: Path) -> None:
    name = printable(path.name)
    if isinstance(app.scene, NoticeDialog):
        app.pop()
    try:
        offer = _OFFERS[file_kind(path)](app, path)
    except BadFile as error:
        points = [problem.replace(str(path), name) for problem in error.problems]
        app.push(NoticeDialog(app, "That file cannot be used", f"{name} is left as it is.", points))
        return
    busy = not all(scene.is_menu for scene in app.scenes)
    if offer.opening and not offer.keeping and not busy:
        offer.opening.action()
        if offer.notes:
            app.push(NoticeDialog(app, "What was assumed", offer.lead, offer.notes, [Choice("Play on")]))
        return
    lead, choices = offer.lead, [offer.keeping] if offer.keeping else []
    if offer.opening:
        leaving = Choice(offer.opening.label, partial(_leave_for, app, offer.opening.action))
        choices = [*choices, leaving] if busy else [leaving, *choices]
        if busy:
            saved = "If you leave the battle in progress it is saved, and Load brings it back."
            lead = f"{saved if _unfinished(app) else f'“{leaving.label}” closes what is open now.'}\n{lead}"
    app.push(NoticeDialog(app, "A dropped file", lead, offer.notes, [*choices, Choice("Not now")]))


def warn_of_broken_mods(app: App) -> None:
    if problems := installed_mods().problems:
        app.push(NoticeDialog(app, "Broken mods", LEFT_OUT, problems))


def _unfinished(app: App) -> list[Match]:
    return [
        scene.match for scene in app.scenes if scene.match and scene.is_real_battle and not scene.match.over
    ]


def _leave_for(app: App, action: Callable[[], object]) -> None:
    """If the battle in progress cannot be saved, it stays on the screen."""
    for match in _unfinished(app):
        save_slots.save_in_new_slot(match)
    action()


def _fight(app: App, setup: Setup) -> None:
    seats = {side.id: DEFAULT_OPPONENT if place else HUMAN for place, side in enumerate(setup.sides)}
    app.router.battle(Match.begin(setup, seats, deployment=Deployment.IN_TURN))


def _map(app: App, path: Path) -> _Offer:
    scenery_of(path)
    if read_board_report(path).needs_review:
        review = partial(app.router.review_map, path, "To battle", partial(_fight_on, app, path))
        return _Offer(f"{printable(path.name)} is a map to fight on.", opening=Choice("To battle", review))
    setup = _battle_on(path)
    lead = f"{' and '.join(side.name for side in setup.sides)} meet on {printable(path.name)}."
    return _Offer(lead, setup.assumptions, Choice("To battle", partial(_fight, app, setup)))


def _fight_on(app: App, path: Path) -> None:
    _fight(app, _battle_on(path))


def _battle_on(path: Path) -> Setup:
    """The first scenario's sides, without its story, which is of other ground."""
    setup = load_scenario(DEFAULT_SCENARIO, other_map=path)
    ours, theirs = (side.name for side in setup.sides)
    return replace(
        setup, title=printable(path.stem), briefing=f"{ours} meet {theirs} on ground of your choosing."
    )


def _scenario(app: App, path: Path) -> _Offer:
    setup = load_scenario(path)
    lead = f"{setup.title} is fought under {setup.rules.title}. You lead {setup.sides[0].name}."
    return _Offer(lead, setup.assumptions + setup.notes, Choice("To battle", partial(_fight, app, setup)))


def _save(app: App, path: Path) -> _Offer:
    match = Match.read(path)
    lead = f"This is a saved battle: {match.setup.title}."
    return _Offer(lead, opening=Choice("Go on with it", partial(app.router.battle, match)))


def _campaign(app: App, path: Path) -> _Offer:
    return _Offer(
        "This is a saved campaign.", opening=Choice("Go on with it", partial(app.router.campaign, path))
    )


def _picture(app: App, path: Path) -> _Offer:
    picture_size(path)
    lead = "The lab can make a battle map of this picture."
    return _Offer(lead, opening=Choice("Open the lab", partial(app.router.lab, map_path=path)))


def _lesson(app: App, path: Path) -> _Offer:
    lead = f"This is a lesson: {load_lesson(path).setup.title}."
    return _Offer(lead, opening=Choice("Take it", partial(app.router.lesson, path)))


def _content(app: App, path: Path) -> _Offer:
    def read(document: Document) -> Document:
        check_content(document)
        return document

    keeping = Choice("Add to my mods", lambda: app.notify(f"The mod is installed as {install_mod(path)}"))
    if not fighters_in(document := read_checked(path, read)):
        lead = "This is content with no fighters. As a mod, it counts in new battles."
        return _Offer(lead, document.notes, None, keeping)
    setup = load_scenario(path)
    lead = "This file’s fighters can be tried at once against stock ones. As a mod, they join the builder."
    return _Offer(
        lead, setup.assumptions + setup.notes, Choice("Fight them", partial(_fight, app, setup)), keeping
    )


def _export(app: App, path: Path) -> _Offer:
    imported = read_export(path)
    count, notes = len(imported.creatures), imported.notes
    lead = f"This export has {count} creature{'s' * (count > 1)} to add to your mods and the builder."
    lead += " Not used, or assumed:" * bool(notes)
    if len(notes) > _MOST_NOTES:
        notes = [*notes[:_MOST_NOTES], f"The command spearwall import lists {len(notes) - _MOST_NOTES} more."]
    fight, keep = partial(_install, app, imported, fight=True), partial(_install, app, imported, fight=False)
    return _Offer(lead, notes, Choice("Import and fight", fight), Choice("Only import", keep))


def _install(app: App, imported: CreatureImport, *, fight: bool) -> None:
    imported.install()
    if fight:
        _fight(app, load_scenario(imported.target))
    else:
        app.notify(f"The creatures are in {imported.target}")


def _party(app: App, path: Path) -> _Offer:
    party = read_party(path)
    if party_path(party.name).exists():
        return _Offer(f"The builder already has a party called {party.name}. To add this one, rename it.")
    keeping = Choice("Add to my parties", lambda: app.notify(f"The party is kept as {write_party(party)}"))
    return _Offer(f"This is a party for the builder: {party.name}.", party.notes, keeping=keeping)


_OFFERS: dict[FileKind, Callable[[App, Path], _Offer]] = {
    FileKind.TILED: _map,
    FileKind.PICTURE: _picture,
    FileKind.SAVE: _save,
    FileKind.CAMPAIGN: _campaign,
    FileKind.EXPORT: _export,
    FileKind.SCENARIO: _scenario,
    FileKind.LESSON: _lesson,
    FileKind.CONTENT: _content,
    FileKind.PARTY: _party,
    FileKind.SETTINGS: lambda app, path: _Offer("This is a settings file. The game reads only its own."),
}
