actions:
  - name: Gather
    text: Take the essence that your space shows at its top.
  - name: Light
    text: If your isle shows a price beside a :lamp:, and has no lamp yet, pay the price. Put one of your lamps there, and score the isle’s glory.
  - name: Call
    text: Pay the cost at the top right of a face-up spirit, put it in front of you, and score the glory at its foot. Deal another in its place, if any are left.

# The rulebook and the backs of the boats both print these.
powers:
  - {name: Speed, icon: sail, text: The most spaces that you may sail.}
  - {name: Start, icon: anchor, text: The essence that you begin with.}
  - {name: Hold, icon: hold, text: The most essence that you keep at the end of your turn.}
  - {name: Roll, icon: die-5, text: "When you roll this face, take 1 more essence of any kind."}
  - {name: Trade, icon: trade, text: "On your turn, swap these for any 1, as often as you like."}
  - {name: Light, icon: lamp, text: Pay any 1 less to light an isle that gives this element.}
  - {name: End, icon: hourglass, text: Score this for each of your spirits of this element.}
