# Each id is also a colour in theme.yaml.
- {id: ember, name: Ember, symbol: "{E}", icon: flame}
- {id: tide, name: Tide, symbol: "{T}", icon: drop}
- {id: wind, name: Wind, symbol: "{W}", icon: wind}
- {id: grove, name: Grove, symbol: "{G}", icon: leaf}
