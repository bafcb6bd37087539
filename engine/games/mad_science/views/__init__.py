"""The state as players and the GM see it: the sheet, the roll card and plain answers."""
