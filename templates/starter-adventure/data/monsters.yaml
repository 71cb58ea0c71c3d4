# One table for the stat blocks in the booklet, the lines on the screen, and the cards.
- name: Swarm
  type: Ten thousand bees with one opinion
  HP: 6
  armour: 0
  STR: 6
  DEX: 14
  WIL: 10
  traits:
    - {name: Everywhere, desc: "Weapons deal it 1 damage at most. Fire deals full damage."}
    - {name: Drowsy, desc: "In smoke it settles, and does nothing for a turn."}
  actions:
    - {name: Stings, desc: "d4 to everyone in it. Armour does not count."}
  description: It wants you to leave, and follows only as far as the next room.

- name: Doorward
  type: A guard bee as large as a sheepdog
  HP: 5
  armour: 1
  STR: 11
  DEX: 13
  WIL: 15
  traits:
    - {name: Keen nose, desc: "It lets anyone pass who smells of barrow honey."}
  actions:
    - {name: Bite, desc: "d6."}
    - {name: Last sting, desc: "d12, and the doorward dies. It stings only to guard the Queen."}
  description: It was bred for one duty, and is happy in it.

- name: Drone
  type: A soft, stupid bee as large as a calf
  HP: 8
  armour: 0
  STR: 13
  DEX: 5
  WIL: 4
  traits:
    - {name: Hungry, desc: "It follows whoever feeds it, and will carry what two people could."}
  actions:
    - {name: Sit on, desc: "The target tests STR, or is pinned until the drone is coaxed off."}
  description: It has no sting, no work, and no idea that winter is coming.

- name: Waxling
  type: A dead courtier, modelled from memory
  HP: 4
  armour: 1
  STR: 12
  DEX: 8
  WIL: 9
  traits:
    - {name: Soft, desc: "Fire deals it 2 more damage, and armour does not count."}
    - {name: Courteous, desc: "It must return a bow, which takes its whole action."}
  actions:
    - {name: Embrace, desc: "d6. A target who takes a wound is stuck fast until they pass a STR test."}
  description: The bees have got the face nearly right.

- name: Barrow Moth
  type: A thief with wings like two doors
  HP: 10
  armour: 0
  STR: 12
  DEX: 15
  WIL: 7
  traits:
    - {name: Lamp-struck, desc: "It goes for the brightest light, wherever that is thrown."}
  actions:
    - {name: Claws, desc: "d8."}
    - {name: Dust, desc: "Once a fight. Everyone near it tests DEX, or is blind for a round."}
  description: It squeaks like a queen bee, and so the hive cannot bring itself to kill it.

- name: The Queen
  type: Four hundred years dead, and not told
  HP: 16
  armour: 2
  STR: 15
  DEX: 7
  WIL: 17
  traits:
    - {name: Mended, desc: "The bees restore d4 HP to her each round, even from 0, unless there is smoke."}
  actions:
    - {name: Sceptre, desc: "d10."}
    - {name: Remember me, desc: "One person tests WIL, or takes a memory and kneels for a round."}
  description: She is bones, wax and bees. She is very tired, and does not know why.
