game: forged
title: The Tide Ledger
party:
  Sable:   # climbs anything, and owes everyone
    {ratings: {prowl: 2, finesse: 2, skirmish: 1, survey: 1, sway: 1}, armor: 1}
  Corvo:   # a clockmaker, who opens other people's
    {ratings: {tinker: 2, study: 2, wreck: 1, prowl: 1, consort: 1}}
  Mott:   # carries what the others find
    {ratings: {skirmish: 2, wreck: 2, command: 2, hunt: 1}, armor: 2}
  Lisle:   # hears the drowned, and sometimes answers
    {ratings: {attune: 2, sway: 2, study: 1, consort: 1, survey: 1}, stress: 3}
