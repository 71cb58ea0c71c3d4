format: 1
extends: classic

colours:
  night: "#0d1b2e"
  ember: "#b23a22"
  tide: "#1b639a"
  wind: "#6254a3"
  grove: "#286e3d"
  lamplight: "#f5c65a"
  vellum: "#f7eed8"
  accent: "#17466e"
  foil: "linear(115deg, #a8791f, #fbeeb4 at 28%, #c9982f at 52%, #f6e09a at 76%, #a8791f)"

fonts:
  display: Cinzel

styles:
  base: {features: lnum}
  badge: {fill: "#d9d2c3", colour: ink}
  name: {font: display, weight: bold, leading: 1}
  numeral: {font: body, weight: bold, leading: 1}
  caps: {font: sans, weight: bold, case: upper, tracking: 0.08em, leading: 1}
  gilt: {extends: name, colour: foil, shadow: 0 0.6pt 1.2pt black}
  lifted: {box-shadow: "0 0.35mm 0.7mm rgba(0, 0, 0, 0.65)"}
  sunken: {box-shadow: "inset 0 0.2mm 1.2mm rgba(0, 0, 0, 0.55)"}
  edged: {stroke: foil, stroke-width: 0.9pt}
  plate:
    extends: lifted
    fill: "linear(white, vellum at 35%, accent 22% vellum)"
    stroke: foil
    stroke-width: 0.9pt
    valign: middle
  jewel:
    extends: lifted
    fill: "radial(circle at 35% 25%, accent 70%, accent at 45%, accent 45% black)"
    stroke: foil
    stroke-width: 0.9pt
    colour: white
    align: center
    valign: middle
  as-die: {width: 6.6mm, height: 6.6mm, radius: 1.3mm}
  as-isle: {width: 7mm, height: 8mm, shape: hexagon pointy}
  as-card: {width: 5.4mm, height: 7.4mm, radius: 0.6mm}
  isle-gives: {width: fit, size: 19pt, leading: 1, icon-outline: 0.6pt white, icon-shadow: 0 0.5pt 1.5pt black}
  boat-result: {extends: numeral, width: 19mm, size: 15pt, align: center, icon-shadow: 0 0.4pt 0.8pt black}

  opener-block: {padding: 0 0 0.6em}
  stock-mat: {fill: night}
  stock-board-panel: {fill: night, stroke: foil, stroke-width: 2pt}
  stock-map-ground: {fill: night 45% transparent}
  stock-map-line: {stroke: lamplight 55% night, stroke-width: 1pt}
  stock-map-edge: {stroke: foil, stroke-width: 2.5pt}
  stock-space-number: {font: body}
  stock-space: {fill: "#16304d", colour: vellum, stroke: "#3f5f82"}
  stock-space-shaded: {fill: "#1c3b5e"}
  stock-space-marked: {colour: night}
  stock-space-major: {fill: ember, colour: white, stroke: foil}
