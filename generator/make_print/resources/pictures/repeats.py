"""Joins copies of a tile into one bitmap."""

import math

import PIL.Image

_MOST_PIXELS, _MOST_SIDE = 30_000_000, 20_000


def repeated(tile: PIL.Image.Image, columns: int, rows: int) -> PIL.Image.Image:
    width, height = tile.width * columns, tile.height * rows
    scale = min(math.sqrt(_MOST_PIXELS / (width * height)), _MOST_SIDE / max(width, height))
    if scale < 1:
        size = (max(int(tile.width * scale), 1), max(int(tile.height * scale), 1))
        tile = tile.resize(size, PIL.Image.Resampling.LANCZOS)
    row = PIL.Image.new(tile.mode, (tile.width * columns, tile.height))
    for column in range(columns):
        row.paste(tile, (column * tile.width, 0))
    whole = PIL.Image.new(tile.mode, (row.width, row.height * rows))
    for number in range(rows):
        whole.paste(row, (0, number * row.height))
    return whole
