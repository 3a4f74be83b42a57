from game.core.content import Profile
from game.files.mods import playable_content
from game.files.scenario.fighters import FighterEntry
from game.rules import ruleset
from game.skirmish.draft import Draft, Team
from game.skirmish.form import Form


def recruit(system, kind, **more):
    return FighterEntry(playable_content(ruleset(system)).get(Profile, kind), **more)


def draft_of(system, *sides, **more):
    """Each side is its fighters' ids, and the first are heroes."""
    teams = tuple(
        Team("", camp, tuple(recruit(system, kind) for kind in side.split()), heroes=not camp)
        for camp, side in enumerate(sides)
    )
    return Draft(ruleset(system), "mirror-field", teams, **more)


def blanks(form):
    return {blank.name: blank for section in form.sections() for blank in section.blanks}


def filled_in(system, kind, entries):
    form = Form(ruleset(system), recruit(system, kind).profile)
    form.parts = ["chest", "head"]
    for name, value in entries.items():
        blanks(form)[name].fill(value)
    return form
