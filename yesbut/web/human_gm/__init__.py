"""For a person who runs the table: the party's form, pasted notes, and posts."""
