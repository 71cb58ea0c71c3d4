# yaml-language-server: $schema=.schemas/theme.json
format: 1
extends: classic # Or try modern or gothic.

# Card types take these in the order that the table first has them. The first is the book's, too.
colours:
  accent: "#14606b"
  accent-2: "#8a4a12"
  accent-3: "#7a2848"

# A style is a named set of attributes. One with a stock style's name changes just what it lists.
styles:
  card-back: {accent: "#14606b"}
  medallion: {shape: round, fill: accent 35% black, stroke: "#cfae63", stroke-width: 1.2pt, colour: "#f0dca6"}
