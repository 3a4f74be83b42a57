"""An export's hit locations as a body, with the diagram that fits them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.content import slug
from game.rules.mythras.content.bodies import Body, Limb
from game.rules.mythras.content.generator.export import HitLocation
from game.rules.mythras.content.generator.ledger import Fields, Ledger, unused_among, words_of

_LIMBS = {
    Limb.WING: {"wing"},
    Limb.LEG: {"leg", "foreleg", "hindleg", "foot", "fin", "flipper"},
    Limb.ARM: {"arm", "tentacle", "pincer", "claw", "branch"},
    Limb.HEAD: {"head", "skull"},
    Limb.TAIL: {"tail", "stinger"},
}
_SPELLINGS = {
    r"^r-": "right-",
    r"^l-": "left-",
    r"^(front|fore|hind|rear|mid|middle)-(right|left)-": r"\2-\1-",
    r"-(hind|fore)leg$": r"-\1-leg",
    r"-(mid|centre|center)-leg$": "-middle-leg",
    r"^(fore|front)-?quarters?$": "forequarters",
    r"^(hind|rear)-?quarters?$": "hindquarters",
}
_BY_LEGS = {
    4: {r"-(front|fore)-leg$": "-foreleg", r"-(rear|back)-leg$": "-hind-leg"},
    6: {r"-fore-leg$": "-front-leg", r"-(hind|back)-leg$": "-rear-leg"},
    8: {r"-fore-leg$": "-second-leg", r"-(hind|back)-leg$": "-rear-leg"},
}
_SERPENT = ("tail", *(f"segment-{number}" for number in range(1, 8)))
_FRONTS, _REARS = ("chest", "forequarters", "thorax"), ("hindquarters", "abdomen")


@dataclass(frozen=True)
class Anatomy:
    body: str
    diagram: str
    printed: dict[str, HitLocation]
    """By the ids that the locations have in the body."""

    def count(self, limb: Limb) -> int:
        return sum(_limb(name) is limb for name in self.printed)


def anatomy_of(owner: str, locations: Sequence[HitLocation], ledger: Ledger) -> Anatomy:
    rolls = _rolls(locations, ledger)
    names = _names([location for location, _ in rolls], ledger)
    spans = {name: span for name, (_, span) in zip(names, rolls, strict=True)}
    printed = {name: location for name, (location, _) in zip(names, rolls, strict=True)}
    for body in ledger.stock.all(Body).values():
        if spans == {name: place.roll for name, place in body.locations.items()}:
            return Anatomy(body.id, body.diagram, printed)
    diagram = _diagram(names)
    head_first = {name: _location(name, spans[name], names) for name in reversed(names)}
    fields = {"diagram": diagram, "locations": head_first}
    return Anatomy(ledger.enter(Body, owner, fields), diagram, printed)


def _rolls(locations: Sequence[HitLocation], ledger: Ledger) -> list[tuple[HitLocation, tuple[int, int]]]:
    """Each location's faces of the d20. Gaps and overlaps are closed by running each up to the next."""
    starts: dict[int, tuple[HitLocation, int]] = {}
    for location in locations:
        faces = [int(face) for face in re.findall(r"[0-9]+", location.range)]
        if faces and 1 <= faces[0] <= 20 and faces[0] not in starts:
            starts[faces[0]] = location, faces[-1]
        else:
            ledger.remark(f'{location.name} is left out: "{location.range}" is no roll of its own on a d20')
    if not starts:
        raise ValueError("it has no hit locations, so no weapon could strike it")
    order, rolls = sorted(starts), []
    for start, following in zip(order, [*order[1:], 21], strict=True):
        location, end = starts[start]
        span = 1 if start == order[0] else start, following - 1
        if span != (start, end):
            ledger.remark(f'{location.name} is struck on {span[0]}-{span[1]}, not "{location.range}"')
        rolls.append((location, span))
    return rolls


def _names(locations: Sequence[HitLocation], ledger: Ledger) -> list[str]:
    """The ids by which the diagrams know the locations."""
    if len(locations) == 1:
        return ["body"]
    names = [_respelled(slug(location.name) or "body", _SPELLINGS) for location in locations]
    limbs = [_limb(name) for name in names]
    limbless = limbs[-1] is Limb.HEAD and {*limbs[:-1]} <= {Limb.TORSO, Limb.TAIL}
    if limbless and 2 < len(names) <= len(_SERPENT) + 1 and "chest" not in names:
        ledger.remark("Its locations are named as a serpent’s: tail, numbered segments and head")
        return [*_SERPENT[: len(names) - 1], "head"]
    spellings = _BY_LEGS.get(limbs.count(Limb.LEG), {})
    unique: list[str] = []
    for name in names:
        unique.append(unused_among(unique, _respelled(name, spellings)))
    return unique


def _respelled(name: str, spellings: dict[str, str]) -> str:
    for pattern, spelling in spellings.items():
        name = re.sub(pattern, spelling, name)
    return name


def _limb(name: str) -> Limb:
    return next((limb for limb, words in _LIMBS.items() if words & words_of(name)), Limb.TORSO)


def _diagram(names: Sequence[str]) -> str:
    limbs = [_limb(name) for name in names]
    legs, arms, wings = (limbs.count(limb) for limb in (Limb.LEG, Limb.ARM, Limb.WING))
    if len(names) == 1:
        return "mass"
    if legs > 4:
        return "arachnid" if legs > 6 else "insect"
    if legs > 2 and arms:
        return "centaur"
    if arms > 4 and not legs:
        return "serpent"
    if not arms and legs <= 2:
        return "bird" if wings else "humanoid" if legs else "serpent"
    extra = "winged-" if wings else "tailed-" if Limb.TAIL in limbs else ""
    return extra + ("quadruped" if legs > 2 else "humanoid")


def _location(name: str, span: tuple[int, int], names: Sequence[str]) -> Fields:
    fields: Fields = {"roll": f"{span[0]}-{span[1]}", "limb": _limb(name).value}
    if (joins := _joint(name, names)) != name:
        fields["joins"] = joins
    if name in _REARS:
        fields["low"] = True
    return fields


def _joint(name: str, names: Sequence[str]) -> str:
    """The location that it grows from; for the root of the body, itself."""
    trunk = [each for each in names if _limb(each) is Limb.TORSO] or [names[-1]]
    if "segment-1" in names:
        return trunk[-1] if name in (trunk[-1], "head") else names[min(names.index(name) + 1, len(names) - 1)]
    root = next((each for each in _FRONTS if each in names), trunk[-1])
    fore = "forequarters" if "forequarters" in names else root
    if name in (root, "forequarters") or _limb(name) in (Limb.ARM, Limb.HEAD):
        return root
    behind = _limb(name) is Limb.TAIL or (_limb(name) is Limb.LEG and "fore" not in name)
    return next((each for each in _REARS if each in names), fore) if behind and root != "thorax" else fore
