"""How each kind of event is acted out. It goes by events and views alone, and knows no system."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from pygame import Vector2

from game.core.display.view import FighterView, View
from game.core.events import Event, Kind, Moment, Result
from game.core.fighter import Status
from game.ui import theme
from game.ui.board.animation.effects import Banner, Burst, Callout, Flame, Missile, Spotlight
from game.ui.board.animation.stage import Stage
from game.ui.board.camera import Camera
from game.ui.board.tokens import Token
from game.ui.figures.art import CELL
from game.ui.figures.doll import Pose
from game.ui.sound import SoundEffect, Speaker
from game.ui.theme import Colour


@dataclass(frozen=True)
class Tween:
    """A stretch of time. `act` is told how much of it has passed, from 0 to 1."""

    seconds: float
    act: Callable[[float], None] | None = None


Tweens = Iterator[Tween]

_STEP, _SHOVE, _WIND_UP, _BLOW, _RECOVERY, _REACTION, _PAUSE = 0.15, 0.12, 0.3, 0.1, 0.14, 0.32, 0.45
_FLIGHT_A_CELL, _LONGEST_FLIGHT = 0.04, 0.6
_LONGEST_DEED = 32
_LUNGE, _DROP = 20, 60
_CHEST = 16
_TONGUES = ((Vector2(-26, 10), 0.55), (Vector2(24, 4), 0.65), (Vector2(-2, -8), 0.8))
"""The flames in one cell, and their sizes."""
_HURT = theme.mix(theme.BAD, theme.WHITE, 0.25)
_PART_HEIGHTS = {"head": 31, "chest": 17, "arm": 16, "wing": 26, "abdomen": 6, "leg": -6, "tail": -6}
"""Above the middle of the cell, in the units of the art."""
_MISSILES = {"bow": "arrow", "crossbow": "arrow", "sling": "stone"}
_VERDICTS = {
    Result.FUMBLE: ("Fumble!", theme.BAD),
    Result.FAILURE: ("Miss", theme.DIM),
    Result.CRITICAL: ("Critical!", theme.BRIGHT_GOLD),
}
_ANSWERS = (Kind.PARRY, Kind.DODGE, Kind.WOUND, Kind.EFFECT, Kind.NOTE)
"""An attacker stays at full stretch while these play."""


class EventAnimation:
    """The acting out of one run of events, which ends in the view `after`."""

    def __init__(self, stage: Stage, camera: Camera, speaker: Speaker, after: View, *, calm: bool) -> None:
        self._stage, self._camera, self._speaker, self._calm = stage, camera, speaker, calm
        self._after = {fighter.id: fighter for fighter in after.fighters}
        self._unit = stage.geometry.cell_size / CELL
        self._attacker: Token | None = None

    def act_out(self, event: Event, later: Sequence[Event]) -> Tweens:
        if event.kind not in _ANSWERS:
            yield from self.recover()
        if event.kind in (Kind.STATUS, Kind.REVEAL):
            yield from self._enter(event.actor, later)
        actor, target = (self._stage.tokens.get(name or "") for name in (event.actor, event.target))
        subject = target or actor
        match event.kind:
            case _ if event.moment is Moment.BREATH and actor:
                yield from self._breathe(actor, target, event)
            case _ if event.moment and subject:
                yield from self._linger_on(subject, event)
            case Kind.MOVE | Kind.PUSH if actor:
                yield from self._walk(actor, event)
            case Kind.STRIKE if actor:
                yield from self._strike(actor, target, event)
            case Kind.SHOOT | Kind.CAST if actor:
                yield from self._shoot(actor, target, event)
            case Kind.PARRY | Kind.DODGE if actor:
                yield from self._defend(actor, event)
            case Kind.WOUND | Kind.HEAL if subject:
                yield from self._wound(subject, event, later)
            case Kind.STATUS if actor:
                yield from self._change_status(actor, event)
            case Kind.ROUND:
                self._speaker.play(SoundEffect.ROUND)
                self._stage.effects.append(Banner(event.text, theme.BRIGHT_GOLD))
            case Kind.NOTE if event.cells and not (event.actor or event.target):
                yield from self._strike_ground(event)
            case Kind.END:
                self._speaker.play(SoundEffect.HORN)
                yield Tween(2 * _PAUSE)
            case _ if subject and event.callout:
                yield from self._announce(subject, event, later)
            case _ if actor and event.roll and event.roll.result:
                yield from self._tell_test(actor, event, event.roll.result)

    def recover(self) -> Tweens:
        """Bring the last attacker back to its guard."""
        if token := self._attacker:
            self._attacker, stretched = None, token.nudge
            yield Tween(_RECOVERY, lambda share: self._nudge(token, stretched * (1 - share)))
            token.pose = None

    def _walk(self, token: Token, event: Event) -> Tweens:
        willing = event.kind is Kind.MOVE
        for cell in event.cells[1:]:
            start, there = token.place, self._stage.moved(token, cell)
            self._camera.follow([cell])
            self._speaker.play(SoundEffect.STEP if willing else SoundEffect.BLOCK)
            if willing:
                token.turn_to(there.place)

            def stride(share: float, start: Vector2 = start, end: Vector2 = there.place) -> None:
                token.place = end if self._calm else start.lerp(end, share)
                self._nudge(token, Vector2(0, -5 * willing * math.sin(share * math.pi)))

            yield Tween(_STEP if willing else _SHOVE, stride)
            token.fighter = there.fighter
        self._call(token, event.callout, theme.TEXT)

    def _strike(self, attacker: Token, target: Token | None, event: Event) -> Tweens:
        yield from self._wind_up(attacker, target, event)
        attacker.pose, way = Pose.STRIKE, attacker.heading
        self._speaker.play(SoundEffect.SWING)
        yield Tween(_BLOW, lambda share: self._nudge(attacker, way * (_LUNGE + 6) * share - way * 6))
        yield from self._give_verdict(attacker, event)

    def _wind_up(self, attacker: Token, target: Token | None, event: Event) -> Tweens:
        self._camera.follow([*(target.fighter.cells if target else ()), *attacker.fighter.cells])
        if target and target is not attacker:
            attacker.turn_to(target.place)
        self._attacker, attacker.pose = attacker, Pose.WIND_UP
        self._call(attacker, event.callout, theme.VIOLET if event.kind is Kind.CAST else theme.TEXT)
        yield Tween(_WIND_UP, lambda share: self._nudge(attacker, attacker.heading * -6 * share))

    def _give_verdict(self, attacker: Token, event: Event) -> Tweens:
        if event.roll and event.roll.result in _VERDICTS and not event.callout:
            self._call(attacker, *_VERDICTS[event.roll.result])
            yield Tween(_REACTION)

    def _shoot(self, archer: Token, target: Token | None, event: Event) -> Tweens:
        held = next(iter(archer.fighter.figure.held), "stone")
        art = "" if event.kind is Kind.CAST else _MISSILES.get(held, "stone" if held == "none" else held)
        yield from self._wind_up(archer, target, event)
        archer.pose = Pose.STRIKE
        self._speaker.play(
            SoundEffect.SPELL if not art else SoundEffect.BOW if art == "arrow" else SoundEffect.SWING
        )
        if target and target is not archer:
            self._camera.follow([*archer.fighter.cells, *target.fighter.cells])
            start, end = self._above(archer, _CHEST), self._above(target, _CHEST)
            if event.roll and event.roll.result in (Result.FAILURE, Result.FUMBLE):
                end += (archer.heading.rotate(35) * 50 + Vector2(0, _CHEST)) * self._unit
            yield from self._fly(art, start, end)
        if not art:
            self._burst(target or archer, _CHEST, theme.VIOLET)
        yield from self._give_verdict(target or archer, event)

    def _fly(self, art: str, start: Vector2, end: Vector2) -> Tweens:
        missile, length = Missile(art, start), start.distance_to(end)
        rise = Vector2(0, -0.3 * length if art else 0)

        def fly(share: float) -> None:
            missile.place = start.lerp(end, share) + rise * share * (1 - share)
            missile.angle = (end - start + rise * (1 - 2 * share)).as_polar()[1]

        self._stage.missile = missile
        yield Tween(
            min(0.12 + _FLIGHT_A_CELL * length / self._stage.geometry.cell_size, _LONGEST_FLIGHT), fly
        )
        self._stage.missile = None

    def _defend(self, defender: Token, event: Event) -> Tweens:
        parrying = event.kind is Kind.PARRY
        failed = event.roll is not None and event.roll.result in (Result.FAILURE, Result.FUMBLE)
        if attacker := self._attacker or self._stage.tokens.get(event.target or ""):
            defender.turn_to(attacker.place)
        name = "Parry" if parrying else "Dodge"
        self._call(
            defender,
            event.callout or (f"{name} fails" if failed else name),
            theme.DIM if failed else theme.TEXT,
        )
        if parrying:
            defender.pose, defender.tilt = Pose.GUARD, 0
        if parrying and not failed:
            shielded = any("shield" in art or art == "buckler" for art in defender.fighter.figure.held)
            self._speaker.play(SoundEffect.BLOCK if shielded else SoundEffect.CLASH)
            self._burst(defender, _CHEST, theme.BRIGHT_GOLD, defender.heading * 22)
        elif not parrying:
            self._speaker.play(SoundEffect.SWING)
        away = defender.heading * -5 if parrying else defender.heading.rotate(130) * (8 if failed else 24)
        yield Tween(_REACTION, lambda share: self._nudge(defender, away * math.sin(share * math.pi)))
        defender.pose = None

    def _wound(self, victim: Token, event: Event, later: Sequence[Event]) -> Tweens:
        if event.folded:
            yield from self._wound_in_passing(victim, event)
            return
        self._camera.follow(victim.fighter.cells)
        part, height = _part_name(victim, event), _height_of(event)
        hurt = event.kind is Kind.WOUND and event.amount > 0
        if event.kind is Kind.HEAL:
            words, colour, effect = (
                f"+{event.amount}" if event.amount and event.counted else "Tended",
                theme.GOOD,
                SoundEffect.HEAL,
            )
        elif hurt:
            words, colour, effect = _loss(event), _HURT, SoundEffect.HIT
        else:
            words, colour, effect = "No harm", theme.BONE, SoundEffect.BLOCK
        self._speaker.play(effect)
        self._burst(victim, height, colour)
        self._call(victim, " · ".join(filter(None, (words, part))), colour, 25 if hurt else 20)
        self._call(victim, event.callout, theme.WARNING)
        # The view tells only where health ends up, so each wound takes its share of the way there.
        to_come = sum(e.amount for e in later if e.kind is event.kind and e.target == event.target)
        before, last = victim.health, self._after.get(victim.fighter.id, victim.fighter).sheet.health
        change = (last - before) * event.amount / max(event.amount + to_come, 1)

        def flinch(share: float) -> None:
            victim.health = before + change * share
            victim.flash = 1 - share if hurt and not self._calm else 0
            self._nudge(victim, Vector2(6 * hurt * math.sin(share * 3 * math.tau) * (1 - share), 0))

        yield Tween(_PAUSE, flinch)

    def _wound_in_passing(self, victim: Token, event: Event) -> Tweens:
        """One of a moment's many, such as each part that the fire burns."""
        if event.amount:
            self._burst(victim, _height_of(event), _HURT)
            self._call(victim, _loss(event), _HURT)
            yield Tween(_BLOW)

    def _breathe(self, breather: Token, target: Token | None, event: Event) -> Tweens:
        """Fire runs down the cone, nearest cells first. A miss scorches nothing."""
        places = sorted(
            (Vector2(self._stage.geometry.centre(c)) for c in event.cells), key=breather.place.distance_to
        )
        yield from self._wind_up(breather, target, event)
        breather.pose = Pose.STRIKE
        self._speaker.play(SoundEffect.SPELL)
        if event.roll and event.roll.result in (Result.FAILURE, Result.FUMBLE):
            self._call(target or breather, *_VERDICTS[Result.FAILURE])
            places = places[:1]
        elif target:
            apart = breather.place.distance_to(target.place)
            self._spotlight(breather.place.lerp(target.place, 0.5), apart / 2 + CELL * self._unit)
        for place in places:
            self._stage.effects += [Flame(place + aside * self._unit, size) for aside, size in _TONGUES]
            yield Tween(_PAUSE / len(places))
        yield Tween(_PAUSE)

    def _linger_on(self, victim: Token, event: Event) -> Tweens:
        """A fall or a lost limb: the field darkens, and the victim drops or reels."""
        self._camera.follow(victim.fighter.cells)
        self._stage.effects[:] = [each for each in self._stage.effects if not isinstance(each, Callout)]
        self._spotlight(self._above(victim, _CHEST / 2), victim.bulk * CELL * self._unit)
        self._call(victim, " · ".join(filter(None, (event.callout, _part_name(victim, event)))), _HURT, 32)
        if event.moment is Moment.FALL:
            yield Tween(_PAUSE, lambda share: self._nudge(victim, Vector2(0, -_DROP * (1 - share**2))))
        self._speaker.play(SoundEffect.FALL)
        for aside in (-16, 0, 16):
            fell = event.moment is Moment.FALL
            self._burst(
                victim, 0 if fell else _height_of(event), theme.BONE if fell else theme.BAD, Vector2(aside, 0)
            )
            yield Tween(_BLOW)
        yield Tween(_PAUSE)

    def _spotlight(self, middle: Vector2, radius: float) -> None:
        if not self._calm:
            self._stage.effects[:] = [each for each in self._stage.effects if not isinstance(each, Spotlight)]
            self._stage.effects.append(Spotlight(middle, radius))

    def _announce(self, token: Token, event: Event, later: Sequence[Event]) -> Tweens:
        self._camera.follow(token.fighter.cells)
        self._speaker.play(SoundEffect.EFFECT)
        self._call(token, event.callout, theme.BRIGHT_GOLD)
        after = self._after.get(token.fighter.id)
        if after and not any(token.fighter.id in (e.actor, e.target) and e.callout for e in later):
            token.fighter = replace(token.fighter, figure=after.figure, hidden=after.hidden)
        yield Tween(_PAUSE)

    def _tell_test(self, token: Token, event: Event, result: Result) -> Tweens:
        """A roll with no callout of its own borrows the log's words, if they are few."""
        deed = event.text.removeprefix(f"{token.fighter.name} ")
        if deed != event.text and len(deed) <= _LONGEST_DEED:
            failed = result in (Result.FAILURE, Result.FUMBLE)
            words = deed[0].upper() + deed[1:] + (": fails" if failed and "fail" not in deed else "")
            self._camera.follow(token.fighter.cells)
            self._call(token, words, theme.DIM if failed else theme.TEXT, 17)
            yield Tween(_REACTION)

    def _strike_ground(self, event: Event) -> Tweens:
        """Something happens to a stretch of ground, or is about to."""
        self._camera.follow(event.cells)
        self._speaker.play(SoundEffect.FALL)
        self._stage.effects.append(Banner(event.text, theme.WARNING))
        yield Tween(_PAUSE)
        places = () if self._calm else map(self._stage.geometry.centre, event.cells)
        self._stage.effects += [Burst(Vector2(place), theme.WARNING) for place in places]
        yield Tween(_PAUSE)

    def _enter(self, name: str | None, later: Sequence[Event]) -> Tweens:
        """Fade in a fighter who was not on the map."""
        fighter = self._after.get(name or "")
        if fighter and fighter.cell and fighter.id not in self._stage.tokens:
            token = self._stage.token_for(fighter)
            walks = (e for e in later if e.kind in (Kind.MOVE, Kind.PUSH) and e.actor == name and e.cells)
            if walk := next(walks, None):
                token = self._stage.moved(token, walk.cells[0])
            self._stage.tokens[fighter.id] = token
            self._camera.follow(token.fighter.cells)
            yield Tween(_REACTION, lambda share: setattr(token, "opacity", share))

    def _change_status(self, token: Token, event: Event) -> Tweens:
        after: FighterView = self._after.get(token.fighter.id, token.fighter)
        self._camera.follow(token.fighter.cells)
        falls = after.status in (Status.DOWN, Status.DEAD)
        self._call(token, event.callout, _HURT if falls else theme.TEXT, 24)
        if after.status is Status.FLED or event.status is Status.FLED:
            yield Tween(_PAUSE, lambda share: setattr(token, "opacity", 1 - share))
            del self._stage.tokens[token.fighter.id]
            return
        drop = 26 if falls and token.fighting else 0
        token.fighter = replace(token.fighter, status=after.status, figure=after.figure)
        yield Tween(_RECOVERY, lambda share: self._nudge(token, Vector2(0, -drop * (1 - share**2))))
        self._speaker.play(SoundEffect.FALL if falls else SoundEffect.EFFECT)
        yield Tween(_PAUSE)

    def _nudge(self, token: Token, by: Vector2) -> None:
        token.nudge = Vector2() if self._calm else by

    def _above(self, token: Token, height: float) -> Vector2:
        lowered = 0.45 if token.doll.fallen else 0.7 if token.doll.beast else 1
        return token.place - Vector2(0, height * lowered * token.bulk * self._unit)

    def _burst(self, token: Token, height: float, colour: Colour, aside: Vector2 | None = None) -> None:
        if not self._calm:
            self._stage.effects.append(
                Burst(self._above(token, height) + (aside or Vector2()) * self._unit, colour)
            )

    def _call(self, token: Token, words: str, colour: Colour, size: int = 20) -> None:
        said = (e.words for e in self._stage.effects if isinstance(e, Callout) and e.age < _PAUSE)
        if words and words not in said:
            self._stage.effects.append(Callout(token, words, colour, size, not self._calm))


def _loss(event: Event) -> str:
    return f"−{event.amount}" if event.counted else "Hurt"


def _part_name(victim: Token, event: Event) -> str:
    name = next((part.name for part in victim.fighter.sheet.parts if part.id == event.part), event.part)
    return name.replace("-", " ").lower()


def _height_of(event: Event) -> float:
    return next((height for word, height in _PART_HEIGHTS.items() if word in event.part), _CHEST)
