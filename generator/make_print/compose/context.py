"""The tools that the builders of one game's elements share."""

from collections.abc import Callable

from make_print.compose.anchors import Anchors
from make_print.compose.cascade import Cascade
from make_print.compose.conversions import as_text
from make_print.compose.keywords import Keywords
from make_print.compose.picture_finder import PictureFinder
from make_print.compose.tags import TagParser
from make_print.compose.templates import Templates
from make_print.load.game import Game
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.frame import Frame

# Gives the frame of (component, card, side).
Embed = Callable[[str, str, str], Frame]


class ComposeContext:
    def __init__(self, game: Game, report: Report, players: int, embed: Embed) -> None:
        self.report, self.embed = report, embed
        self.kinds = {name: component.kind for name, component in game.components.items()}
        self.templates = Templates(game, players)
        self.marks = self.templates.marks
        self.tags = TagParser(self.marks)
        self.cascade = Cascade(game, report)
        self.pictures = PictureFinder(game, report)
        self.anchors = Anchors()
        self.keywords = Keywords(game.keywords)
        self.templates.offer(
            has_art=lambda name: self.pictures.has_art(as_text(name)),
            has_icon=lambda name: self.pictures.has_icon(as_text(name)),
        )

    def unprintable(self, tag: str, place: Place | None) -> None:
        message = f"HTML's `{tag}` has no effect on paper; any text that it shows is kept"
        hint = "remove it, or use Markdown and the theme's styles"
        self.report.add(Diagnostic("warning", message, place, hint, message))
