"""A book's chapters may be set by forked workers, which changes nothing."""

import sys

import pytest
from PIL import Image

from make_print.layout.books import sending
from make_print.run.parallel import workers
from random_games import random_book
from support import book, image_bytes

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only there are workers forked")
PROSE = "Each adventurer *secretly* chooses a :coin: destination, and reveals it at once. " * 6
ROLLS = "| d20 | Find |\n| --- | --- |\n" + "".join(f"| {n} | Gem {n} |\n" for n in range(1, 21))
CHAPTER = """# Chapter {n} {{#c{n}}}

{prose}[^{n}] See [](#c1) and [](#c7).

[^{n}]: A note.

{rolls}
- {prose}

![A map](a.png)

::: note Beware
{prose}
:::

<text width="fit" fill="gold" opacity="0.5">Fitted</text>
"""
TEXT = "<contents/>\n\n" + "\n".join(
    CHAPTER.format(n=n, prose=PROSE * (n % 3 + 1), rolls=ROLLS) for n in range(1, 8)
)
FILES = book(TEXT, "start: page") | {"a.png": image_bytes(Image.new("RGB", (90, 40), "red"))}


def built(desk):
    result = desk.build(only=["book"], draft=True)
    assert result.ok, result.diagnostics
    return result.files[0].path.read_bytes(), result.diagnostics


@pytest.fixture
def parcels(monkeypatch):
    """Whether each one that came from a worker held anything."""
    arrived, opened = [], sending.Courier.opened

    def noting(courier, number, made):
        if isinstance(made, sending.Parcel):
            arrived.append(made.data is not None)
        return opened(courier, number, made)

    monkeypatch.setattr(sending.Courier, "opened", noting)
    return arrived


@pytest.mark.slow
@pytest.mark.parametrize("seed", [None, 0, 3])
def test_the_bytes_and_messages_do_not_depend_on_who_set_a_chapter(
    desk, seed, start_workers, parcels
):
    desk.write(FILES if seed is None else random_book(seed, 60, hazards=0.1)[0])
    alone = built(desk)
    assert not parcels
    start_workers("fork")
    assert built(desk) == alone
    assert parcels and all(parcels)


@pytest.mark.slow
def test_a_chapter_that_is_too_deep_to_send_is_set_again(desk, start_workers, parcels, monkeypatch):
    desk.write(FILES)
    alone, reduce = built(desk), sending._Packer.reducer_override

    def failing(packer, value):
        if getattr(value, "title", "") in ("Chapter 3", "Chapter 4"):
            raise RecursionError
        return reduce(packer, value)

    monkeypatch.setattr(sending._Packer, "reducer_override", failing)
    start_workers("fork")
    assert built(desk) == alone
    assert False in parcels and True in parcels[parcels.index(False) :]


def test_where_there_is_no_fork_no_worker_is_started_for_a_book(desk, start_workers, monkeypatch):
    desk.write(FILES)
    alone = built(desk)
    start_workers("spawn")
    monkeypatch.setattr(workers, "spawn", lambda: pytest.fail("it could not have the elements"))
    assert built(desk) == alone
