colours:
  abyss: "#12595e"
