"""Reads the manual's sections, tables and examples."""

import re

from support import REPOSITORY

PAGES = {path.stem: path.read_text("utf-8") for path in (REPOSITORY / "docs").glob("*.md")}


def section(page, heading):
    """What stands under a heading, as far as the next of any level."""
    prose = re.sub(r"(?s)```.*?```", "", PAGES[page])
    return re.search(rf"(?ms)^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", prose)[1]


def table(page, heading, number=0):
    """The cells of each row of a section's table, less its header."""
    lines = re.findall(r"(?m)(?:^\|.*\n)+", section(page, heading))[number].splitlines()
    rows = [re.split(r"(?<!\\)\|", line)[1:-1] for line in lines]
    assert len({*map(len, rows)}) == 1, f"a row under {heading} has too few cells or too many"
    return [[cell.strip().replace("\\|", "|") for cell in row] for row in rows[2:]]


def code(text):
    return re.findall(r"`([^`]+)`", text)


def entries(page, heading, number=0):
    """A table's other cells, by each name in its first column. `f(x)` and `--a B` are `f` and `--a`."""
    rows = table(page, heading, number)
    pairs = [(re.split(r"[ (]", name)[0], rest) for first, *rest in rows for name in code(first)]
    assert len(pairs) == len(dict(pairs)), f"a name is listed twice under {heading}"
    return dict(pairs)


def examples(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", PAGES[page])
