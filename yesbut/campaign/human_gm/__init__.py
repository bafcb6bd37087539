"""For a person who runs the table: their pasted notes, and posts for a game by forum or chat."""
