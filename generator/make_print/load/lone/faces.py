"""Chooses a stock face for a lone table that has the columns for one.

What those columns are is written in the face, as its `stock_roles` and `stock_signs`.
It may import the first.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from make_print.load.data.columns import squashed
from make_print.resources import bundled

# Each has a `stock_signs`: lists of roles, and how many of each list a table must have.
_FACES = ("card-creature", "card-spell")


def face_for(headings: Iterable[str]) -> str:
    """Blank, unless they plainly suit one."""
    present = {*map(squashed, headings)}
    for face in _FACES:
        roles, signs = _declared(face)
        found = {role for role, words in roles.items() if present & {*map(squashed, words.split())}}
        for sign in signs:
            if all(len(found & {*wanted.split()}) >= least for wanted, least in sign.items()):
                return face
    return ""


def knows_columns(face: str) -> bool:
    return face.removeprefix("stock/").removesuffix(".xml") in _FACES


@cache
def _declared(face: str) -> list[Any]:
    source = (bundled.TEMPLATES / f"{face}.xml").read_text(encoding="utf-8")
    if parts := re.search(r'from "stock/([\w-]+)" import stock_roles', source):
        source = (bundled.TEMPLATES / f"{parts[1]}.xml").read_text(encoding="utf-8") + source
    found = re.findall(r"(?s)\{% set stock_(?:roles|signs) = (.*?) %\}", source)
    return [json.loads(value, strict=False) for value in found]
