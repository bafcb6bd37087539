"""Outcasts: fugitives under a wasteland, against MegaCorp."""
