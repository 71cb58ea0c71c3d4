format: 1
extends: classic

colours:
  accent: "#7a430c"
  night: "#1c140d"
  honey: "#f4c651"
  wax: "#fdf1cb"

fonts:
  display: Cinzel

styles:
  h2: {size: 1.2em}
  card-back: {accent: "#a8681a"}
  gilt: {font: display, weight: bold, colour: honey, align: center, leading: 1, balance: true}
  blurb: {colour: wax, align: center, balance: true}
  map-key: {width: 7.5mm, height: 8.6mm, shape: hexagon pointy, fill: accent, stroke: white, stroke-width: 1pt, colour: white, size: 13pt, weight: bold, features: lnum, leading: 1, align: center, valign: middle}
  handout: {size: 12.5pt}
  diary: {italic: true, size: 14.5pt}
  diary.heading: {font: body}
  diary.em: {italic: false}
