"""What a player is shown: the sheet, the roll card and plain answers."""
