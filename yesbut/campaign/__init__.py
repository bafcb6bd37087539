"""Campaigns: their store, turns, memory, import and export."""
