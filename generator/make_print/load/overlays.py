"""What is laid over a game as it is loaded."""

from typing import NamedTuple


class Overlays(NamedTuple):
    edition: str = ""
    language: str = ""

    def output_name(self, game: str) -> str:
        return "-".join(filter(None, (game, *self)))


NO_OVERLAYS = Overlays()
