"""Ready-made parts that a game may use: aims, table options, a script and talk with no model."""
