from pathlib import Path

import pytest

from make_print.edit.writers.formats import open_data
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Place

GRIDS = (
    ('[["name", "N"], ROWS]', ()),
    ('{"range": "A1", "values": [["name", "N"], ROWS]}', ("values",)),
    ('{"columns": ["name", "N"], "data": [ROWS]}', ()),
)
FRAMES = (
    '{"name": ["A", "B"], "N": [1, 2]}',
    '{"name": {"0": "A", "1": "B"}, "N": {"0": 1, "1": 2}}',
)


def opened(text: str):
    return open_data(text.encode(), Path("cards.JSON"), Reading())


@pytest.mark.parametrize(("shape", "keys"), GRIDS)
def test_lists_of_cells_are_rows_under_headings(shape, keys):
    text = shape.replace("ROWS", '["A", 1], ["B"]')
    file = opened(text)
    assert file.path_at(Place("", 1, text.index('"B"') + 1)) == (*keys, 1, "name")
    file.set((*keys, 1, "n"), "2")
    file.copy((*keys, 0))
    file.move((*keys, 2), 0)
    file.remove((*keys, 1))
    file.insert((*keys, 2), {"n": "3", "name": "C"})
    assert file.data.decode() == shape.replace("ROWS", '["B", 2], ["A", 1], ["C", 3]')
    file.insert((*keys, 0), {})
    assert file.get(keys)[:2] == [{"name": "New card", "N": ""}, {"name": "B", "N": "2"}]


@pytest.mark.parametrize("text", FRAMES)
def test_a_frame_has_cells_that_change_and_rows_that_do_not(text):
    file = opened(text)
    file.set(file.path_at(Place("", 1, text.index("2") + 1)), "7")
    assert file.get((1,)) == {"name": "B", "N": "7"}
    with pytest.raises(ContentError, match="rows cannot be"):
        file.remove((0,))
    with pytest.raises(ContentError, match="cannot be added"):
        file.set((0, "art"), "x")
    assert file.data.decode() == text.replace("2", "7")


def test_a_row_that_would_vanish_is_refused():
    file = opened('[["name"], ["A"], ["B"]]')
    with pytest.raises(ContentError, match="read differently"):
        file.set((0, "name"), "")
    assert file.get((0, "name")) == "A"
