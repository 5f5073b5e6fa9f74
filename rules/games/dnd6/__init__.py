"""D&D6, by Eli Sparwasser: summed pools of d6, with Fear, mounts and Bark Sentinels."""

from rules.games.dnd6.game import Dnd6

GAME = Dnd6
