# The book and the player aid both print these, so they cannot disagree.
actions:
  - name: Step
    text: Move your pawn to a free neighbouring square.
  - name: Dig
    text: "Take one :coin: from your pawn's square."
  - name: Play
    text: Pay a card's cost in coins, and do what it says.
types:
  - name: Move
    text: Gets you across the beach. Discard it once played.
  - name: Tool
    text: Stays in front of you, and scores its points at the end. You may have only one of each name.
  - name: Trick
    text: Spoils someone's plans. Discard it once played.
