# Where each room's key stands on the map, from its top left corner.
- {key: 1, name: The Porch, x: 50%, y: 87%, brief: "Two doorwards. They pass anyone who smells of honey."}
- {key: 2, name: The Gallery, x: 50%, y: 64%, brief: "Orla’s smoker and notebook. A plug of comb, with a swarm in it."}
- {key: 3, name: The Waxworks, x: 23.5%, y: 62%, brief: "Four waxlings at dinner. A toast gives **the name**."}
- {key: 4, name: The Sump, x: 76.5%, y: 62%, brief: "Deep honey, and a drone. **The key** lies at the bottom."}
- {key: 5, name: The Loft, x: 24%, y: 35%, brief: "The moth, asleep on **the veil**. A crack leads to 7."}
- {key: 6, name: The Cell, x: 76%, y: 35%, brief: "Orla, alive in the wax. She knows the rite."}
- {key: 7, name: The Hall, x: 50%, y: 22%, brief: "The Queen, two doorwards and a swarm."}
