game: plain
title: The Mill Under the Hill
party:
  Rowan:
    {max_hp: 16, defense: 14, modifiers: {strength: 3, notice: 1}, weapons: {Sword: {damage: d8+3, bonus: 5}}, counters: {Torches: 3}}
  Petra:
    {max_hp: 11, defense: 13, modifiers: {agility: 3, locks: 4}, weapons: {Bow: {damage: d6+2, bonus: 5}}, counters: {Arrows: 12}}
  Emmet:
    {max_hp: 8, defense: 11, modifiers: {lore: 13, notice: 2}, weapons: {Sparks: {damage: 2d4, bonus: 4}}}
  Wilma:
    {max_hp: 13, defense: 15, modifiers: {healing: 3, strength: 1}, weapons: {Staff: {damage: d6+1, bonus: 3}}}
