"""What every game has: the roster, scenes, conditions and the GM's overrides."""
