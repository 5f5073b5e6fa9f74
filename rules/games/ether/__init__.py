"""Ether: d20 + stat + skill, with fatigue, hunger and thirst."""

from rules.games.ether.game import Ether

GAME = Ether
