# Each row fills a character sheet. A column goes under the label of the same name.
- name: Bryony Tace
  calling: Poacher
  portrait: hare
  STR: 9
  DEX: 15
  WIL: 11
  HP: 5
  armour: 0
  gear: [Bow (d6), Skinning knife (d4), Three wire snares, Dark lantern, Half a cold pheasant]
  knack: You need no test to move unheard, so long as you go alone.
  ties: Orla Venn once hid you from the gamekeeper in an empty hive. You have never thanked her.

- name: Odo Marl
  calling: Gravedigger
  portrait: spade-and-moon
  STR: 14
  DEX: 9
  WIL: 12
  HP: 6
  armour: 1
  gear: [Spade (d8), Leather apron (1 armour), Twenty paces of rope, Crowbar, A pipe and damp tobacco]
  knack: You can tell at a glance how long anything has been dead, and whether it minds.
  ties: Your mother ate the honey. Yesterday she called you by a stranger’s name.

- name: Sister Ness
  calling: Chandler
  portrait: candle
  STR: 8
  DEX: 11
  WIL: 15
  HP: 4
  armour: 0
  memories: 1
  gear: [Iron snuffer (d6), Twelve candles, Tinderbox, A censer that makes smoke twice, Hand bell]
  knack: Once a day you can talk someone out of a memory. They rub out one tick.
  ties: You tasted the honey, for the sake of the candles. You now miss a dog that you never had.

- name: Corwen Ash
  calling: Old soldier
  portrait: helm
  STR: 13
  DEX: 12
  WIL: 9
  HP: 6
  armour: 2
  wounds: 1
  gear: [Billhook (d8), Helmet and shield (2 armour), Two torches, Flask of vinegar, A letter not yet delivered]
  knack: Once in each fight you can take a blow that was meant for someone beside you.
  ties: You came to Nether Skep to tell a family that their son is dead. That was a month ago.

- id: blank
