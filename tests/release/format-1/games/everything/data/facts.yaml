tides: [Ebb, Flood]
weights: {light: 1, heavy: 4}
