"""The screens of a campaign in play."""
