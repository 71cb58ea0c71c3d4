"""Names for the site's files and anchors, which any host and any browser take as they are."""

import re
import unicodedata

from make_print.model.device_names import DEVICE_NAME

_LONGEST = 60


class SiteNames:
    def __init__(self, *taken: str) -> None:
        self._taken = {*taken}
        self._repeats: dict[str, int] = {}

    def new(self, words: str, otherwise: str) -> str:
        """In plain letters, or else `otherwise`. A repeat is numbered."""
        letters = unicodedata.normalize("NFKD", words.casefold())
        letters = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’\xad")
        name = base = re.sub(r"[^a-z0-9]+", "-", letters)[:_LONGEST].strip("-") or otherwise
        while name in self._taken or DEVICE_NAME.fullmatch(name):
            self._repeats[base] = self._repeats.get(base, 1) + 1
            name = f"{base}-{self._repeats[base]}"
        self._taken.add(name)
        return name
