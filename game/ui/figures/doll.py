"""Puts a figure together from the pieces in assets/art: body, garb, head, arms, weapons and mount."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace
from enum import Enum, auto

from pygame import Surface, Vector2

from game.core.content import Look
from game.core.display.view import Figure, Stance
from game.core.fighter import Status
from game.ui import theme
from game.ui.figures.art import Paint, Piece, moved, painted, palette, pieces, shape
from game.ui.figures.pictures import own_picture


class Pose(Enum):
    READY = auto()
    ENGAGED = auto()
    GUARD = auto()
    WIND_UP = auto()
    STRIKE = auto()


# For each grip and each `Pose` in turn: where the leading hand is, and the weapon's angle below level.
_HANDS = {
    "hand": ((19, -34, -52), (20, -35, -34), (21, -42, -82), (12, -62, -140), (27, -38, 8)),
    "point": ((20, -33, -30), (22, -35, -10), (21, -42, -60), (8, -35, -8), (30, -40, 0)),
    "heft": ((16, -35, -64), (17, -35, -48), (19, -46, -78), (8, -60, -128), (25, -36, 10)),
    "pole": ((18, -37, -52), (14, -33, -8), (18, -32, -22), (2, -34, -6), (30, -37, 0)),
    "bow": ((23, -38, 10), (23, -38, 10), (21, -40, -14), (25, -45, -4), (27, -45, -4)),
}
_UPRIGHT = {"pole": -28, "heft": -16, "hand": -18, "point": -30}
_LEAN = {Pose.WIND_UP: -7, Pose.STRIKE: 9}
_NEAR_SHOULDER, _FAR_SHOULDER = Vector2(-10, -46), Vector2(8, -46)
_LOW = (Stance.PRONE, Stance.CROUCHED)
_HIPS = 22
_SCARS_ABOVE = {"head": (6, -61), "chest": (3, -43), "abdomen": (3, -32), "left-arm": (13, -42)}
_SCARS_IN_FRONT = {"right-arm": (-13, -42)}
_SCARS_BELOW = {"right-leg": (-6, -13), "left-leg": (7, -13)}
_RIDER_SCALE = 0.72
_HEADS_BY_GARB = {
    "plate": ("great-helm", "nasal"),
    "mail": ("nasal", "kettle"),
    "leather": ("bare", "long-hair", "hood", "kettle"),
    "furs": ("long-hair", "horned"),
    "robe": ("hood", "long-hair"),
    "cloth": ("bare", "long-hair", "hat"),
    "bare": ("bare", "long-hair"),
}


@dataclass(frozen=True)
class Doll:
    """All that decides how a fighter looks at one moment. It faces right, with its feet at the origin."""

    figure: Figure
    name: str
    side: int
    status: Status = Status.FIGHTING
    pose: Pose = Pose.READY
    tilt: int = 0
    """Degrees below level at which its foe lies."""

    @property
    def fallen(self) -> bool:
        return self.status in (Status.DOWN, Status.DEAD)

    @property
    def beast(self) -> bool:
        return self.figure.look.creature in pieces("beasts") and not self.picture

    @property
    def picture(self) -> Surface | None:
        return own_picture(self.figure.look.image)

    @property
    def medallion(self) -> tuple[float, float, float]:
        """The middle and the radius of its own picture, which stands on its base or on the saddle."""
        if self.figure.mount:
            x, y = self._steed(self.figure.mount).numbers("saddle")
            return x, y - 18, 21
        low = self.fallen or self.status is Status.SURRENDERED or self.figure.stance in _LOW
        return (0, -14, 22) if low else (_LEAN.get(self.pose, 0) * 0.6, -31, 28)

    def at_ease(self) -> Doll:
        """With a long weapon held upright, so that it can stand close beside another."""
        grip = pieces("weapons")[self.figure.held[0]].facts["grip"] if self.figure.held else ""
        return replace(self, tilt=_UPRIGHT.get(grip, 0))

    def drawing(self) -> str:
        """With a picture of its own, this is all that lies behind that."""
        if self.picture:
            return painted(self._frame(), self._paints())
        return painted(
            self._mounted(self.figure.mount) if self.figure.mount else self._alone(), self._paints()
        )

    def white_flag(self) -> str:
        """In the raised hand of one who kneels. It is drawn apart, since the figure is turned grey."""
        drop = pieces("people")["legs-crouched"].number("drop", 0)
        size = 1 if self.beast else self._kin.number("scale", 1)
        return painted(moved(_person_part("white-flag"), f"scale({size}) translate(0 {drop})"))

    def bust(self) -> tuple[str, list[float]]:
        """A drawing for the portrait, with the left, top and width of the square to show."""
        if self.beast:
            beast = pieces("beasts")[self.figure.look.creature]
            return painted(beast.markup, self._paints()), beast.numbers("face")
        sitter = replace(
            self,
            figure=Figure(self.figure.look, scars=self.figure.scars),
            status=Status.FIGHTING,
            pose=Pose.READY,
        )
        return painted(sitter._upper_body(), self._paints()), [-18, -81, 42]

    def _frame(self) -> str:
        x, y, radius = self.medallion
        steed = self._steed(self.figure.mount).markup if self.figure.mount else ""
        held = (pieces("weapons")[art] for art in self.figure.held if self.status is Status.FIGHTING)
        weapon = ""
        if main := next((piece for piece in held if piece.facts["grip"] != "shield"), None):
            angle = _HANDS[main.facts["grip"]][list(Pose).index(self.pose)][2] + self.tilt
            weapon = moved(main.markup, f"translate({x + radius} {y + 4}) rotate({angle})")
        return steed + weapon + shape("circle", {"class": "side", "cx": x, "cy": y, "r": radius + 3})

    @staticmethod
    def _steed(mount: Look) -> Piece:
        return pieces("beasts").get(mount.creature, pieces("beasts")["horse"])

    def _alone(self) -> str:
        stance = self.figure.stance
        if self.beast:
            beast = pieces("beasts")[self.figure.look.creature].markup
            if self.fallen:
                return moved(beast, "translate(0 -34) scale(.9 -.62)")
            if stance in (Stance.PRONE, Stance.CROUCHED) or self.status is Status.SURRENDERED:
                return moved(beast, f"scale(1 {0.6 if stance is Stance.PRONE else 0.78})")
            return moved(beast, f"rotate({_LEAN.get(self.pose, 0)})")
        if self.fallen:
            return moved(self._person("standing"), "translate(40 -18) scale(1.02 .84) rotate(-88)")
        if self.status is Status.SURRENDERED or stance is Stance.CROUCHED:
            return self._person("crouched")
        if stance is Stance.PRONE:
            return moved(self._person("flying"), "translate(-32 -2) scale(.9) rotate(72)")
        if stance is Stance.FLYING:
            return self._person("flying")
        return self._person("guarding" if self.pose in (Pose.GUARD, Pose.STRIKE) else "standing")

    def _mounted(self, mount: Look) -> str:
        steed = self._steed(mount)
        x, y = steed.numbers("saddle")
        rider = self._alone() if self.beast else self._person("riding")
        return steed.markup + moved(
            rider, f"translate({x} {y}) scale({_RIDER_SCALE}) translate(0 {_HIPS - 2})"
        )

    def _person(self, legs_name: str) -> str:
        legs, kin = pieces("people")[f"legs-{legs_name}"], self._kin
        lean = _LEAN.get(self.pose, 0) + kin.number("stoop", 0)
        upper = moved(self._upper_body(), f"translate(0 {legs.number('drop', 0)}) rotate({lean} 0 {-_HIPS})")
        lower = legs.markup + self._scars(_SCARS_BELOW) * (legs_name == "standing")
        if kin.number("limb", 5.4) < 5:
            lower = lower.replace('"8.8"', '"5.6"').replace('"6.4"', '"3.2"')
        girth = f"scale({kin.number('girth', 1)} 1)"
        behind = moved(self._behind(), f"translate(0 {legs.number('drop', 0)})")
        return moved(behind + moved(lower, girth) + upper, f"scale({kin.number('scale', 1)})")

    def _behind(self) -> str:
        back = _person_part(f"{self.figure.look.creature}-back")
        cloak = _person_part("cloak") if "cloak" in self._garb.facts and not back else ""
        return back + cloak + (_person_part("quiver") if "bow" in self.figure.held else "")

    def _upper_body(self) -> str:
        look = self.figure.look
        torso = self._garb.markup + _person_part("belt")
        if look.garb == "bare":
            torso = _person_part(f"{look.creature}-bare") or torso
        far_arm, near_arm = self._arms()
        trunk = moved(torso, f"scale({self._kin.number('girth', 1)} 1)") + self._head()
        shielded = any(pieces("weapons")[art].facts["grip"] == "shield" for art in self.figure.held)
        return (
            far_arm
            + trunk
            + self._scars(_SCARS_ABOVE)
            + near_arm
            + self._scars(_SCARS_IN_FRONT) * (not shielded)
        )

    def _scars(self, places: dict[str, tuple[int, int]]) -> str:
        """A stitched cut, cased so that it shows on skin and steel alike."""
        cut = "M2.6 -4.2L-2.6 4.2M-.6 -2.8L2.8 -.8M-2.8 .8L.6 2.8"
        mark = "".join(
            shape(
                "path",
                {"d": cut, "style": f"fill:none;stroke:{ink};stroke-width:{width};stroke-linecap:round"},
            )
            for ink, width in (("#f4d8c8", 2.4), ("#a81818", 1.3))
        )
        spots = (places[part] for part in self.figure.scars if part in places)
        return "".join(moved(mark, f"translate({x} {y})") for x, y in spots)

    def _head(self) -> str:
        look, hatted = self.figure.look, self._kin.facts.get("hatted")
        head: str | None = (
            look.head if hatted and (hatted == "yes" or look.head not in ("bare", "long-hair")) else None
        )
        bearded = look.beard
        if hatted == "yes":
            head = head or self._pick("head", _HEADS_BY_GARB[look.garb])
            if bearded is None:
                bearded = head in ("horned", "nasal") and self._pick("beard", ("yes", "")) == "yes"
        beard = _person_part("beard") if bearded else ""
        behind = (_person_part("feather") if look.epithet else "") + _person_part(f"head-{head}-back")
        return behind + self._kin.markup + beard + _person_part(f"head-{head}")

    def _arms(self) -> tuple[str, str]:
        """What is drawn behind the torso, and what in front of it."""
        if self.status is Status.SURRENDERED:
            far, near = Vector2(17, -62), Vector2(-17, -62)
            raised = self._arm(_NEAR_SHOULDER, near) + _fist(far) + _fist(near)
            return self._arm(_FAR_SHOULDER, far), raised
        held = [] if self.fallen else [pieces("weapons")[art] for art in self.figure.held if art != "none"]
        shield = next((piece for piece in held if piece.facts["grip"] == "shield"), None)
        weapons = [piece for piece in held if piece is not shield and piece.facts["grip"] != "shield"]
        main = weapons[0] if weapons else pieces("weapons")["none"]
        grip = main.facts["grip"]
        x, y, angle = _HANDS[grip][list(Pose).index(self.pose)]
        angle += self.tilt - (62 if self.figure.stance is Stance.PRONE and not self.figure.mount else 0)
        far, near = Vector2(x, y), Vector2(-9, -30)
        spread = main.number("spread", 19 if grip in ("heft", "pole", "bow") else 0)
        wielded = moved(main.markup, f"translate({x} {y}) rotate({angle})") + _fist(far)
        if shield:
            place = "7 -41" if self.pose is Pose.GUARD else "-7 -34"
            return self._arm(_FAR_SHOULDER, far), wielded + moved(shield.markup, f"translate({place})")
        if len(weapons) > 1:
            near = Vector2(-3, -30)
            wielded += moved(weapons[1].markup, f"translate({near.x} {near.y}) rotate(-12)")
        elif spread:
            near = far - Vector2(spread, 0).rotate(angle)
        pauldron = ""
        if metal := self._garb.facts.get("pauldron"):
            pauldron = shape("ellipse", {"class": metal, "cx": -11, "cy": -46, "rx": 5.4, "ry": 4.6})
        return self._arm(_FAR_SHOULDER, far), self._arm(_NEAR_SHOULDER, near) + pauldron + wielded + _fist(
            near
        )

    def _arm(self, shoulder: Vector2, hand: Vector2) -> str:
        shoulder = Vector2(shoulder.x * self._kin.number("girth", 1), shoulder.y)
        elbow = shoulder.lerp(hand, 0.5) + Vector2(-3 if shoulder.x < 0 else 1, 3)
        course = f"M{shoulder.x} {shoulder.y}L{elbow.x} {elbow.y}L{hand.x} {hand.y}"
        return shape(
            "path", {"class": "tube sleeve", "stroke-width": self._kin.number("limb", 5.4), "d": course}
        )

    @property
    def _kin(self) -> Piece:
        return pieces("people").get(self.figure.look.creature, pieces("people")["human"])

    @property
    def _garb(self) -> Piece:
        return pieces("people")[f"garb-{self.figure.look.garb}"]

    def _paints(self) -> dict[str, Paint]:
        look, kin, garb = self.figure.look, self._kin.facts, self._garb.facts
        skin = look.skin or self._pick("skin", ("pale", "pale", "tan", "tan", "brown", "dark"))
        hair = look.hair or self._pick("hair", ("black", "brown", "brown", "red", "blond"))
        paints = side_paints(self.side)
        paints["skin"] = palette()[kin.get("skin", f"{skin}-skin")]
        paints["hair"] = palette()[f"{hair}-hair"]
        known = palette() | paints
        paints["sleeve"] = known[garb.get("sleeve", "leather")]
        paints["legs"] = known[kin.get("legs") or garb.get("legs") or ("skin" if "skin" in kin else "hose")]
        paints["feet"] = known[kin.get("legs") or garb.get("feet", "leather")]
        return paints

    def _pick(self, feature: str, choices: tuple[str, ...]) -> str:
        """The same choice for the same name, in any process."""
        return choices[zlib.crc32(f"{feature}/{self.name}".encode()) // 7 % len(choices)]


def side_paints(side: int) -> dict[str, Paint]:
    colour, shade = theme.side_colour(side), theme.side_shade(side)
    return {
        "side": (colour, theme.mix(colour, shade, 0.6)),
        "side-dark": (theme.mix(colour, shade, 0.55), shade),
    }


def _person_part(name: str) -> str:
    piece = pieces("people").get(name)
    return piece.markup if piece else ""


def _fist(at: Vector2) -> str:
    return shape("circle", {"class": "skin", "cx": at.x, "cy": at.y, "r": 3.3})
