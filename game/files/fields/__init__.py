"""Battlefields made from a seed. `generate("ford", "hex", 7).board` is ready to fight on, with no painting.

Every field has the zones `west` and `east` to start in, `north` and `south` for further sides, `centre` to
fight over, and `west-exit` and `east-exit` on its edges. Its `name` will do wherever a map's id will.
"""

from game.files.fields.generator import GRIDS, SEEDS, Battlefield, FieldId, generate, why_no_field
from game.files.fields.lands import LANDS

__all__ = ["GRIDS", "LANDS", "SEEDS", "Battlefield", "FieldId", "generate", "why_no_field"]
