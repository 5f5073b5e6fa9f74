# An evening that uses what the GM prepared, and undoes and amends it.
game: ether
party:
  Mara: {stats: {dexterity: 2, constitution: 1}, counters: {Arrows: 2}}
  Ilo: {stats: {perception: 1}}
steps:
  - {do: import_foes, with: {rows: "Name,Defense,Max endurance\nBog Hag,12,9"}, expect: {templates: 1}}
  - {do: plan_encounter, with: {name: The ford, foes: {wolf: 2, bog hag: 1}}}
  - {do: keep_table, with: {name: Sky, rows: "1-4;Rain\n5-6;Fog"}, expect: {dice: 1d6}}
  - {do: count, with: {name: Flood, most: 4, secret: true}, expect: {value: 1}}
  - {do: note, with: {text: The hag is the widow, secret: true, keep: true}}
  - {do: save_roll, who: Mara, with: {name: Sneak, dice: 2d6}}
  - {do: create, with: {name: Hob, max_endurance: 14}, expect: {Hob.endurance: 14}}
  - {do: draw, with: {name: Sky}, dice: [5], expect: {text: Fog}}
  - {do: bring_in, with: {name: The ford}, expect: {Bog Hag.defense: 12}}
  - do: initiative
    dice: [15, 3, 2, 10, 8]
    expect: {order: [Mara, Wolf 1, Wolf 2, Bog Hag, Ilo, Hob]}
  - {do: add_place, who: Bog Hag}
  - {do: count, who: Mara, with: {name: Arrows, by: -1}, expect: {value: 1}}
  - {do: roll_saved, who: Mara, with: {name: Sneak}, dice: [3, 4], expect: {total: 7}}
  - {do: add_condition, who: Wolf 1, with: {name: Burning, damage: 1d4, ends_on: dexterity}}
  - {do: delay, who: Mara, with: {after: Wolf 2}, expect: {turn: Wolf 1}}
  - {do: suffer, who: Wolf 1, with: {name: Burning}, dice: [3], expect: {Wolf 1.endurance: 3}}
  - {do: shake_off, who: Wolf 1, with: {name: Burning}, dice: [2], expect: {ended: false}}
  - {do: amend, with: {face: 12}, expect: {dropped: 0, Wolf 1.conditions: {}}}
  - {do: add_condition, who: Wolf 2, with: {name: Burning}, expect: {Wolf 2.conditions.Burning.damage: 1d4}}
  - {do: next_turn, expect: {turn: Wolf 2}}
  - {do: next_turn, expect: {turn: Mara}}
  - {do: finish_turn, who: Ilo, expect: {refused: true}}
  - {do: finish_turn, who: Mara, expect: {turn: Bog Hag}}
  - {do: copy, who: Wolf 2, expect: {Wolf 3.copy_of: wolf}}
  - {do: count, with: {name: Flood, by: 5}, expect: {full: true}}
  - {do: undo}
  - {do: count, with: {name: Flood}, expect: {value: 2}}
  - {do: note, who: Ilo, with: {text: Bitten}, expect: {Ilo.notes: [Bitten]}}
  - {do: erase_note, who: Ilo, with: {number: 1}, expect: {Ilo.notes: []}}
  - {do: defeat, who: foes}
  - {do: end_scene}
  - {do: forget_encounter, with: {name: The ford}}
  - {do: forget_counter, who: Mara, with: {name: Arrows}, expect: {Mara.counters: {}}}
