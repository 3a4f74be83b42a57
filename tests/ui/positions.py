"""Small positions that read alike under every system."""

from game.core.content import Profile
from game.files.content import shipped_content
from game.rules import ruleset
from tests.support.table import setup_from


def profile_for(system, archetype):
    profiles = shipped_content(ruleset(system)).all(Profile).values()
    return next(profile.id for profile in profiles if profile.archetype == archetype)


def position(system, diagram, archetypes, **scenario):
    """As `setup_from`, but each letter is given an archetype."""
    fighters = {letter: profile_for(system, archetype) for letter, archetype in archetypes.items()}
    return setup_from(system, diagram, fighters, **scenario)
