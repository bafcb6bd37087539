"""The GM’s part, whoever plays it: setbacks, the hand that they come from, and what is invented."""
