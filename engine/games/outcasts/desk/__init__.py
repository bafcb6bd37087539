"""Outcasts at the GM desk."""
