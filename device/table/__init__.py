"""The campaign in play: its commands, and what each viewer may see."""
