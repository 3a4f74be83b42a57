from game.core.content import Profile
from game.files.mods import playable_content
from game.files.scenario.fighters import FighterEntry
from game.rules import ruleset
from game.skirmish.draft import Draft, Team
from game.skirmish.sheet_forms import SheetForm


def member(system, kind, **more):
    return FighterEntry(playable_content(ruleset(system)).get(Profile, kind), **more)


def draft_of(system, *sides, **more):
    """Each side is its fighters' ids, and the first are heroes."""
    teams = tuple(
        Team("", camp, tuple(member(system, kind) for kind in side.split()), heroes=not camp)
        for camp, side in enumerate(sides)
    )
    return Draft(ruleset(system), "mirror-field", teams, **more)


def form_fields(form):
    return {field.name: field for section in form.sections() for field in section.fields}


def filled_in(system, kind, entries):
    form = SheetForm(ruleset(system), member(system, kind).profile)
    form.parts = ["chest", "head"]
    for name, value in entries.items():
        form_fields(form)[name].fill(value)
    return form


def any_kind(system):
    profiles = playable_content(ruleset(system)).all(Profile).values()
    return next(each.id for each in profiles if each.archetype == "sword-and-shield")
