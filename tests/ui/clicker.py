"""A seeded player who clicks, drags, types and presses keys at random."""

import random

from game.files.key_bindings import USUAL_KEYS
from game.ui.menus.title import TitleScene

AVOIDED = ("Quit", "Full screen", "key:full-screen")
KEYS = [*(key for key in USUAL_KEYS.values() if key != "f11"), "page up", "page down", "backspace", "delete"]
TYPED = ("7", "0", "-", "Ann", "é", " ", "1d6", "999999")
WAYS_OUT = ("Main menu", "Nobody is looking", "Leave", "Discard")


class Clicker:
    def __init__(self, hands, seed):
        self.hands, self.rng = hands, random.Random(seed)
        self.deeds = []

    def step(self):
        hands, rng = self.hands, self.rng
        spots = [s for s in hands.app.inputs.spots if s.shown and (s.action or s.on_typing)]
        assert spots, f"nothing to click in {type(hands.app.scene).__name__}"
        families = {}
        for name in (spot.name for spot in spots if spot.name not in AVOIDED):
            families.setdefault(name.partition(":")[0], []).append(name)
        name = rng.choice(rng.choice(list(families.values())))
        deeds = {
            ("click", name): 12,
            ("point", self._anywhere()): 1,
            ("click_at", self._anywhere(), rng.choice((1, 1, 3))): 3,
            ("drag", self._anywhere(), self._anywhere()): 1,
            ("wheel", rng.choice((-3, 1))): 1,
            ("press", rng.choice(KEYS)): 3,
            ("press", rng.choice(("tab", "return"))): 2,
            ("press", "escape"): 4 if hands.app.scene.see_through else 0.5,
            ("type", rng.choice(TYPED)): 1,
        }
        self.deeds += rng.choices(list(deeds), list(deeds.values()))
        deed, *how = self.deeds[-1]
        getattr(hands, deed)(*how)
        if not hands.app.scenes:
            hands.app.router.title()
            hands.settle()

    def go_home(self):
        """Esc and the plainly named ways out must lead back to the title from anywhere."""
        hands = self.hands
        for _ in range(25):
            if isinstance(hands.app.scene, TitleScene):
                return
            if way := next(filter(hands.has, WAYS_OUT), None):
                hands.click(way)
            else:
                hands.press("escape")
        raise AssertionError(f"no way out of {[type(scene).__name__ for scene in hands.app.scenes]}")

    def _anywhere(self):
        return tuple(map(self.rng.randrange, self.hands.app.surface.size))
