"""Jinja templates: one per task, shared partials, and a folder per game."""
