"""The bidirectional algorithm against Unicode's own cases, from Debian's unicode-data.

One case in many is tried. With MAKE_PRINT_EVERY_CASE=1 all are, which takes about a minute.
"""

import os
from pathlib import Path

import pytest

from make_print.model.writing.bidi import UNSEEN, first_strong, kind_of, levels_of, visual_order

DATA = Path("/usr/share/unicode")
STEP = 1 if os.environ.get("MAKE_PRINT_EVERY_CASE") else 41
EXAMPLES = (
    "aא\u06271+$\u0661,\u0300\xad\u2029\t !\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
OF_KIND = {kind_of(character): character for character in EXAMPLES}
needs_data = pytest.mark.skipif(not (DATA / "BidiTest.txt").exists(), reason="needs unicode-data")


def lines_of(name):
    lines = (DATA / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and line[0] != "#"]


def resolved(text, base):
    """The levels and the order, as Unicode's files write them."""
    kinds = [kind_of(character) for character in text]
    levels = levels_of(text, first_strong(kinds) or 0 if base is None else base)
    written = ["x" if kind in UNSEEN else str(n) for kind, n in zip(kinds, levels, strict=True)]
    return written, [str(at) for at in visual_order(levels) if written[at] != "x"]


@needs_data
def test_unicodes_cases_of_classes():
    expected, tried = {}, 0
    for number, line in enumerate(lines_of("BidiTest.txt")):
        if line[0] == "@":
            name, _, values = line.partition(":")
            expected[name] = values.split()
        elif number % STEP == 0:
            kinds, bases = line.split(";")
            text = "".join(OF_KIND[kind] for kind in kinds.split())
            for base in (base for bit, base in ((1, None), (2, 0), (4, 1)) if int(bases) & bit):
                assert resolved(text, base) == (expected["@Levels"], expected["@Reorder"]), line
                tried += 1
    print(tried, "cases")
    assert tried > 700_000 / STEP


@needs_data
def test_unicodes_cases_of_characters():
    lines = lines_of("BidiCharacterTest.txt")
    # The first were written by hand, each for a rule of its own.
    lines = lines[:200] + lines[200::STEP]
    for line in lines:
        codes, base, _, levels, order = line.split(";")
        text = "".join(chr(int(code, 16)) for code in codes.split())
        assert resolved(text, (0, 1, None)[int(base)]) == (levels.split(), order.split()), line
    print(len(lines), "cases")
    assert len(lines) > 90_000 / STEP


@needs_data
def test_every_pair_of_brackets_is_known():
    for line in lines_of("BidiBrackets.txt"):
        one, other, kind = (field.strip() for field in line.partition("#")[0].split(";"))
        if kind == "o":
            text = f"א{chr(int(one, 16))}ב{chr(int(other, 16))}a"
            assert levels_of(text, 0) == [1, 1, 1, 1, 0], line


def test_a_number_keeps_its_order_within_hebrew():
    text = "ab אב 12 גד."
    assert "".join(text[at] for at in visual_order(levels_of(text, 0))) == "ab דג 12 בא."
