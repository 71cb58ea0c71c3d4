# For each rank, where the suit’s product stands on art/scenes/scene-<rank>.svg: its middle and its
# width in per cent, and how far it is turned.
- id: a
  figures:
    - {x: 50, y: 50, width: 70.8}
- id: 2
  figures:
    - {x: 26.9, y: 50, width: 49.2, turn: -8}
    - {x: 73.1, y: 50, width: 49.2, turn: 8, flip: across}
- id: 3
  figures:
    - {x: 12.3, y: 72, width: 20.8}
    - {x: 36.9, y: 59, width: 30.8}
    - {x: 74.6, y: 38, width: 49.2}
- id: 4
  figures:
    - {x: 31.5, y: 26, width: 33.1}
    - {x: 68.5, y: 26, width: 33.1}
    - {x: 31.5, y: 74, width: 33.1}
    - {x: 68.5, y: 74, width: 33.1}
- id: 5
  figures:
    - {x: 50, y: 50, width: 48.5}
    - {x: 14.6, y: 19, width: 20}
    - {x: 85.4, y: 19, width: 20}
    - {x: 14.6, y: 81, width: 20}
    - {x: 85.4, y: 81, width: 20}
- id: 6
  figures:
    - {x: 70.8, y: 50, width: 47.7, turn: 20}
    - {x: 32.6, y: 12, width: 18.5}
    - {x: 21.3, y: 37.5, width: 18.5}
    - {x: 10, y: 63, width: 18.5}
    - {x: 32.6, y: 63, width: 18.5}
    - {x: 21.3, y: 88.5, width: 18.5}
- id: 7
  figures:
    - {x: 50, y: 52, width: 50.8, turn: -32}
- id: 8
  figures:
    - {x: 50, y: 47, width: 53.1}
- id: 9
  figures:
    - {x: 67.7, y: 50, width: 52.3, turn: 38}
- id: 10
  figures:
    - {x: 50, y: 50, width: 51.5}
- id: j
  figures:
    - {x: 50, y: 66, width: 43.8, turn: 14}
- id: q
  figures:
    - {x: 50, y: 46, width: 50.8}
    - {x: 10.8, y: 39, width: 16.2, turn: -14}
    - {x: 89.2, y: 39, width: 16.2, turn: 14, flip: across}
- id: k
  figures:
    - {x: 50, y: 64, width: 46.9}
