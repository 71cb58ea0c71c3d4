"""same_drawing.py A B: fails unless the PDFs under two folders have the same drawing operators.

Bytes are not compared, since each system's zlib may pack the same stream in its own way.
"""

import sys
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

from pypdf import PdfReader


def operators(path: Path) -> Iterator[tuple[str, bytes]]:
    """Each line of each page and of the forms that it uses, with where it is."""
    seen: set[int] = set()

    def lines(where: str, stream: bytes, owner: Any) -> Iterator[tuple[str, bytes]]:
        yield from ((where, line) for line in stream.splitlines())
        for name, reference in sorted(owner["/Resources"].get("/XObject", {}).items()):
            form = reference.get_object()
            if form["/Subtype"] == "/Form" and reference.idnum not in seen:
                seen.add(reference.idnum)
                yield from lines(f"form {name}", form.get_data(), form)

    for number, page in enumerate(PdfReader(path).pages, 1):
        yield from lines(f"page {number}", page["/Contents"].get_data(), page)


def main(left: Path, right: Path) -> int:
    names, others = ({p.relative_to(f) for p in f.rglob("*.pdf")} for f in (left, right))
    if not names or names != others:
        print(f"{left} and {right} must hold PDFs of the same names: {sorted(names ^ others)}")
        return 1
    different = 0
    for name in sorted(names):
        pairs = zip_longest(operators(left / name), operators(right / name))
        if pair := next((pair for pair in pairs if pair[0] != pair[1]), None):
            print(f"{name} differs:\n  {left.name}: {pair[0]}\n  {right.name}: {pair[1]}")
            different += 1
    print(f"{len(names) - different} of {len(names)} PDFs have the same drawing operators.")
    return 1 if different else 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
