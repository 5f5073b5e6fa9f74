"""Scenarios: an evening of play written down, run directly or through the real daemon."""
