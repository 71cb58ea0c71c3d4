# Each id is also a colour in theme.yaml and a picture in icons/.
- {id: ember, name: Ember, symbol: "{E}"}
- {id: tide, name: Tide, symbol: "{T}"}
- {id: wind, name: Wind, symbol: "{W}"}
- {id: grove, name: Grove, symbol: "{G}"}
