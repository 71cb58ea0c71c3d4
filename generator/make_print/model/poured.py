"""What was poured into pages, kept for the editions that have none."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from make_print.model.element import Element
from make_print.model.frame import Frame
from make_print.model.style import TextStyle


class Poured(NamedTuple):
    blocks: Sequence[Element]
    pages: Sequence[Frame]
    folios: Sequence[str]
    # The folio of each id, and so on.
    variables: Mapping[str, str]
    # That of the running text.
    style: TextStyle
    # What lies behind every page.
    ground: Frame
