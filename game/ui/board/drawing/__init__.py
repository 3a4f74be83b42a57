"""What the map is drawn with: lines, tinted areas, signs, badges and labels, and their styles."""
