"""Talking to a model: settings, requests, failures and prompt templates. It knows no game."""
