"""One wound, from day to day."""

from __future__ import annotations

from pydantic import NonNegativeInt

from game.core.content import Schema
from game.rules.mythras.play.wounds import Thresholds, Wound

SURGEON = 70
"""House rule: the Healing skill of a surgeon for hire."""
DAYS_FOR_SURGERY = SURGEON // 20

_DAYS_TO_FESTER = 2
"""House rule: the strenuous days in which a Minor wound loses another point."""
_DAYS_TO_MEND = {Wound.MINOR: 1, Wound.SERIOUS: 7, Wound.MAJOR: 30}


class OpenWound(Schema):
    lost: NonNegativeInt
    """Hit points."""
    days: NonNegativeInt = 0
    """Since it last mended, or else since it was taken."""
    useless: bool = False
    tended: bool = False
    """First Aid helps once for each injury."""
    treated: bool = False
    """A surgeon has succeeded with it."""
    tried_today: bool = False
    strain: NonNegativeInt = 0
    """What a strenuous day takes off its next mending."""

    def level(self, full: int) -> Wound:
        return Thresholds(full, 2 * full).wound(self.lost)

    def needs_surgery(self, full: int) -> bool:
        return self.level(full) is Wound.MAJOR and not self.treated

    def eased(self, points: int, full: int) -> OpenWound:
        """A limb works again once its hit points are above zero."""
        lost = max(0, self.lost - points)
        return self.model_copy(update={"lost": lost, "useless": self.useless and lost >= full})

    def a_day_later(self, full: int, rate: int) -> OpenWound:
        """The healing rate comes back daily while it is Minor, weekly while Serious, monthly while Major."""
        if self.needs_surgery(full) or self.days + 1 < _DAYS_TO_MEND[self.level(full)]:
            return self.model_copy(update={"days": self.days + 1, "tried_today": False})
        mended = self.eased(max(0, rate - self.strain), full)
        return mended.model_copy(update={"days": 0, "strain": 0, "tried_today": False})

    def festered(self, full: int, days: int) -> OpenWound:
        """After strenuous days. It goes no further than Serious, and a surgeon who failed may try again."""
        lost = max(self.lost, min(full, self.lost + days // _DAYS_TO_FESTER))
        return self.model_copy(update={"lost": lost, "tried_today": False})

    def days_to_heal(self, full: int, rate: int) -> int:
        wound, days = self.model_copy(update={"treated": True}), 0
        while wound.lost:
            wound, days = wound.a_day_later(full, rate), days + 1
        return days
