"""Drawing parts. Each returns SVG; one unit is about one pixel on a laptop."""
