"""From rows of cells or lines of a list, whatever file they came from, to random tables."""
