"""Double-Life (double-life.fr): a characteristic less a throw, read as one of six ranks."""

from rules.games.double_life.game import DoubleLife

GAME = DoubleLife
