game: fate
title: The Last Airship to Varn
party:
  Odette:
    aspects: [Captain Without a Licence, My Crew Comes First]
    skills: {drive: 4, rapport: 3, shoot: 3, athletics: 2, will: 2, notice: 1, physique: 1}
  Bashir:
    aspects: [It Only Needs to Hold for a Minute, Never Throws Anything Away]
    skills: {crafts: 4, lore: 3, notice: 3, physique: 2, athletics: 1, will: 1}
  Kit:
    aspects: [Stowaway Turned Lookout, Lighter Than I Look]
    skills: {athletics: 4, stealth: 3, burglary: 3, deceive: 2, fight: 1}
  Gudrun:
    aspects: [Retired From Three Armies, Bad Knee]
    skills: {fight: 4, physique: 3, provoke: 3, will: 2, athletics: 1}
