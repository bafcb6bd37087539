"""Failures that are not the rules' business."""


class Trouble(Exception):
    """Something outside the game went wrong. The message is one line with the cause and the way out."""
