"""Campaigns going out and coming in: export, import and verify."""
