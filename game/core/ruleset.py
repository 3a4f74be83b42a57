"""What a combat system supplies. Everything outside `game.rules` knows a system only through this.

Each part is a record of the system's own functions, so nothing forwards to them, and what a system has no use
for keeps its default. `B` is the system's battle and `F` its fighter.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar, get_args, get_type_hints

from game.core.career import Career
from game.core.content import Content, Entry, Profile, Schema
from game.core.dice import Formula
from game.core.display.editing import Knob, Rating, WeaponChoice
from game.core.display.engagements import Engagements
from game.core.display.explanations import OddsTable, ReachLadder, Reason
from game.core.display.forecast import Forecast
from game.core.display.overlays import Danger, Legend, Link, Omen, Shelter, Zone
from game.core.display.view import Condition, Figure, InPrint, Mark, Sheet, Slot
from game.core.fighter import Fighter
from game.core.map.grid import Cell
from game.core.questions import Flow, Option, Question
from game.core.refereeing import Refereeing
from game.core.rng import Rng
from game.core.sides import BaseSituation
from game.core.tactics import Appraisal, Measure, Traits
from game.core.wear import Wear

B = TypeVar("B")
B_contra = TypeVar("B_contra", contravariant=True)
F_contra = TypeVar("F_contra", contravariant=True)
F = TypeVar("F", bound=Fighter)
P = TypeVar("P", bound=Profile)


@dataclass(frozen=True, slots=True)
class Verb:
    """A button of the action bar."""

    id: str
    label: str
    icon: str
    """A name from Material Design Icons 7."""
    help: str
    slot: int | None = None
    """Its place on the bar and its number key, the same in every system that has the verb.

    Slots 1 to 8 are always in sight, and 9 and 10 while they are on offer. Other verbs are under More.
    """


@dataclass(frozen=True, slots=True)
class Harm:
    """Hurt that comes from the field rather than a fighter. Each system prices it."""

    cause: str
    """ "fall", or a hazard such as "fire"."""
    severity: int = 1
    """For a fall, the levels dropped. Otherwise 1 is like a light weapon's blow and 3 like a giant's."""


@dataclass(frozen=True, slots=True)
class Kit:
    """Something that a fighter may have in hand as the battle begins, such as a spear and a shield."""

    id: str
    name: str
    hint: str
    in_hand: bool
    take: Callable[[], None]


def _do_nothing(*_: object) -> None:
    pass


def _none(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Play(Generic[B, F]):
    """The rules themselves: the only part that changes a battle."""

    verbs: tuple[Verb, ...]
    why_not: Callable[[B, F, str], str]
    """Why the fighter is not offered this verb; empty if it is."""
    step: Callable[[B, str | None], Flow[None]]
    """Plays one action with its reactions, one declaration, one pick of who acts, or upkeep.

    Search passes the id of the option that it has chosen for the turn, and no other is then worked out.
    """
    admit: Callable[[B, F], Flow[None]]
    """Gives a place in the turn order to a fighter who has just arrived."""
    suppose_turn: Callable[[B, F], None]
    """On an imagined copy, makes the next step the start of this fighter's next turn."""
    harm: Callable[[B, F, Harm], Flow[None]]
    object_damage: Callable[[F], Formula]
    """What one action spent hacking at an object deals, on a scale where a sword gives about 1d8."""
    equip: Callable[[F, Content], None]
    """Fills in a new fighter's hit points and gear from its profile."""

    kits: Callable[[B, F], Iterable[Kit]] = _none
    """What it may be deployed with, in a fixed order, and among them what it holds now."""
    prepare: Callable[[B], None] = _do_nothing
    """Lays the scenario's situation on a new battle."""
    settle: Callable[[B], None] = _do_nothing
    """Brings whatever follows from positions up to date, after someone was moved from outside a rule."""
    suppose_walk: Callable[[B, F, Cell], None] = _do_nothing
    """What walking to the cell would change in the fighter, apart from its place."""
    guess_secrets: Callable[[B, str, Rng], None] = _do_nothing
    """Replaces with guesses what this side cannot know, apart from where the hidden are."""
    faults: Callable[[B], Iterable[str]] = _none
    """The system's own invariants that a state between steps breaks."""


@dataclass(frozen=True, kw_only=True)
class Odds(Generic[B, F]):
    """Exact forecasts. They never depend on what the asking side cannot know."""

    forecast: Callable[[B, Question, Option], Forecast | None]
    matchup: Callable[[B, F, F], Forecast | None]
    """The attacker's usual attack on a target from where both stand, were it its turn."""


@dataclass(frozen=True, kw_only=True)
class Tactics(Generic[B, F]):
    """What the computer makes of it, from only what the deciding side may know."""

    suggest: Callable[[B, Question], Option]
    """A sound answer by rule of thumb. The recruit leans on it, so it is a yardstick too."""
    measure: Callable[[B, F], Measure]
    appraise: Callable[[B, Question], Iterable[Appraisal]]
    """The options worth considering; with none, a seat takes the suggestion.

    Walks that lead to no blow this turn are left to the seat.
    """
    traps: Callable[[B, str], Iterable[Cell]] = _none
    """Where this side has laid something for its foes to walk into."""
    claimed: Callable[[B, str], Iterable[Cell]] = _none
    """Where this side's fighters have declared that they will go, in a system that declares moves first."""
    traits: Callable[[B, Question], Iterable[tuple[Option, Traits]]] = _none
    """The options that a search may judge by learned weights, in a system whose playouts tell it little."""
    hopeless: float = 0.0
    """The share of the enemy's strength from which no side comes back, where morale would hold out longer."""


@dataclass(frozen=True, kw_only=True)
class Panels(Generic[B, F]):
    """What a side is shown. A side of None is an onlooker, who knows nobody's secrets."""

    order: Callable[[B, str | None], Iterable[Slot]]
    sheet: Callable[[B, F, str | None], Sheet]
    figure: Callable[[F], Figure]
    """How to draw it. The view adds its mount."""
    aftermath: Callable[[B, F], Iterable[str]]
    """What the days after the fight hold for it: scars, healing time, repairs."""
    engagements: Callable[[B, F], Engagements]
    marks: Callable[[B, str | None], Iterable[Mark]] = _none
    surroundings: Callable[[B], Iterable[Condition]] = _none
    in_print: Callable[[F], InPrint] = lambda _: InPrint()
    budget: Callable[[B], str] = lambda _: ""
    """How hard the system's own yardstick says a new battle is."""


class Reach(Protocol[B_contra, F_contra]):
    def __call__(self, battle: B_contra, fighter: F_contra, *, ranges: bool = True) -> Iterable[Zone]:
        """Without `ranges`, a missile's or a spell's zone has its targets but no cells, which are dear."""


@dataclass(frozen=True, kw_only=True)
class Overlays(Generic[B, F]):
    legend: Legend
    reach: Reach[B, F]
    links: Callable[[B], Iterable[Link]]
    shelter: Callable[[B, F, Cell], Shelter]
    """The cover that whoever stands in the cell, or else a person, has from this shooter."""
    danger: Callable[[B, F], Danger]
    omens: Callable[[B, F], Iterable[Omen]] = _none
    """What anyone can see that the fighter has begun or is poised for. It must tell no secret."""


@dataclass(frozen=True, kw_only=True)
class Explainer(Generic[B, F]):
    """Why a fighter stands as it does toward a foe, found by asking what the rules themselves use."""

    hindrance: Callable[[B, F, F], str]
    """Why it may not attack the foe this turn, wherever it might move; empty if it may."""
    barrier: Callable[[B, F, F], str]
    """Why it has no attack from this cell; empty if distance, height and walls are all that stop it."""
    reasons: Callable[[B, F, F], Iterable[Reason]]
    ladder: Callable[[B, F, F], ReachLadder]
    tables: Callable[[B, F, F], Iterable[OddsTable]] = _none
    """The usual attack's odds in more detail than its forecast gives, against the same defence."""
    caveat: Callable[[B, F, F], str] = lambda *_: ""
    """The verdict, where the usual attack is no blow at the foe itself."""
    with_own_weapon: Callable[[B, F, F], Forecast | None] = lambda *_: None
    """The attack with the fighter's weapon, where the usual one would be with a shield or a fist."""
    run_up: Callable[[Option[Any]], tuple[Cell, ...]] = lambda charge: charge.path
    """The cells that a charge on offer would go through."""


@dataclass(frozen=True, kw_only=True)
class Editor(Generic[B, F, P]):
    """What may be set by hand, with no dice, in the lab and in a scenario's opening."""

    weapons: Callable[[Content], Iterable[WeaponChoice]]
    weapon_of: Callable[[P], str]
    """The id of the weapon that it starts with in hand; empty if it has none."""
    armed: Callable[[Content, P, str], Mapping[str, Any]]
    """The fields to change so that it fights with this weapon alone, and any shield that still fits."""
    shields: Callable[[Content], Iterable[WeaponChoice]]
    """What the other hand may hold: shields, and any weapons that parry there."""
    shield_of: Callable[[P], str]
    """The id of the one that it has; empty if none."""
    shielded: Callable[[P, str], Mapping[str, Any]]
    """The fields to change so that it has this one beside a one-handed weapon, or for "", none."""
    bare_handed: Mapping[str, Any] | None = None
    """The same to leave it no weapon, if the system has rules for fists."""
    has_mounts: bool = False
    """Whether riding makes any difference."""
    ratings: Callable[[P], Iterable[Rating]]
    knobs: Callable[[B, F], Iterable[Knob]]
    hand_turn: Callable[[B, F], None]
    """Puts everyone in the turn order without a die, and lets this fighter act now."""
    ready: Callable[[B, F], None] = _do_nothing
    """Gives a new fighter what it has at the start of a round."""
    derived: Callable[[F], Mapping[str, object]] = lambda _: {}
    """What the rules make of the sheet's fields that may be left empty, by path, as in "hit_points.head"."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(Generic[B, F]):
    id: str
    title: str
    round_name: str = "Round"

    sections: tuple[type[Entry], ...]
    """Its content, each kind after those that it refers to. One of them extends `Profile`."""
    table_rules: type[Schema] = Schema
    """Optional rules, as boolean fields with titles and descriptions."""
    situation: type[BaseSituation] = BaseSituation
    """What a scenario may say under this system alone, such as who is surprised."""
    battle_type: type[B]
    wear: type[Wear]
    """What a survivor brings into another battle."""

    play: Play[B, F]
    refereeing: Refereeing[B, F]
    odds: Odds[B, F]
    tactics: Tactics[B, F]
    panels: Panels[B, F]
    overlays: Overlays[B, F]
    explainer: Explainer[B, F]
    editor: Editor[B, F, Any]
    career: Career | None = None
    """Only a system that has one can be campaigned in."""

    @cached_property
    def fighter_type(self) -> type[F]:
        kind: type[F] = get_args(get_type_hints(self.battle_type)["fighters"])[1]
        return kind
