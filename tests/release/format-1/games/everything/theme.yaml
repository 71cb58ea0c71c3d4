format: 1
extends: classic
colours: {accent: "#17695f", sea: "#1d4f73", wash: sea 8%, dusk: sea 60% black}
fonts: {display: Cinzel, tally: Tally}
book: {start: page}
styles:
  heading: {font: display, size: 13pt, colour: accent}
  subheading: {extends: heading, size: 10pt}
  small: {size: 9pt}
  example.strong: {colour: sea}
  lead: {drop: 2}
  ul: {marker: "–"}
