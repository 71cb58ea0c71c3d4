# 2d6 gives eleven numbers. A row's weight is how many of them it takes.
- {encounter: "The **barrow moth**, drawn to your light", weight: 1}
- {encounter: "A **waxling**, looking for its place at table", weight: 2}
- {encounter: "A **drone**, wedged in the doorway", weight: 2}
- {encounter: "The hum stops for three heartbeats", weight: 1}
- {encounter: "Honey drips on someone. Will they taste it?", weight: 2}
- {encounter: "A **doorward** on its rounds", weight: 2}
- {encounter: "A **swarm**, moving house", weight: 1}
