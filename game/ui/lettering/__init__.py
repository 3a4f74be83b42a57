"""Lines of text in any script. The libraries and the system's fonts are not touched until one needs them."""

from game.ui.lettering.fonts import Weight, load_font
from game.ui.lettering.lines import ascent, drawn_line, end_of, width_of
from game.ui.lettering.runs import JOINERS

__all__ = ["JOINERS", "Weight", "ascent", "drawn_line", "end_of", "load_font", "width_of"]
