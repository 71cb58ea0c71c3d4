"""The tools that the builders of one game's elements share."""

from collections.abc import Callable

from make_print.compose.art.picture_finder import PictureFinder
from make_print.compose.books.anchors import Anchors
from make_print.compose.cascade import Cascade
from make_print.compose.tags import TagParser
from make_print.compose.templating.box_sizes import BoxSizes
from make_print.compose.templating.conversions import as_text
from make_print.compose.templating.sayings import sayer
from make_print.compose.templating.template_faults import (
    millimetres,
    raise_error,
    with_place,
    written_at,
)
from make_print.compose.templating.templates import Templates
from make_print.compose.text.keywords import Keywords
from make_print.compose.text.symbols import Symbols
from make_print.load.data.values import Cell
from make_print.load.game import Game
from make_print.load.settings.symbols import OwnIcons
from make_print.load.translation.wording import Wording
from make_print.model.diagnostic import Diagnostic, Place, Report, at
from make_print.model.frame import Frame
from make_print.model.paints.colour import WHITE, Wash
from make_print.model.paints.paint import parse_paint
from make_print.model.pixels import in_points

# Gives the frame of (component, card, side).
Embed = Callable[[str, str, str], Frame]
# The luminance at which black and white have the same contrast with a ground.
_MIDDLE_GREY = 0.179


class ComposeContext:
    def __init__(self, game: Game, report: Report, players: int, embed: Embed) -> None:
        self.report, self.embed = report, embed
        self.kinds = {name: component.kind for name, component in game.components.items()}
        # In a translation, what to call each (component, card) that has been embedded.
        self.embed_titles: dict[tuple[str, str], str] = {}
        self.kept_off = game.kept_off or {}
        self._phrase_book = game.phrase_book
        self._dpi = game.settings.dpi
        self.templates = Templates(game, players, report)
        self.marks = self.templates.marks
        self.wording = Wording(game, report)
        self.tags = TagParser(self.marks)
        self.cascade = Cascade(game, report)
        self.pictures = PictureFinder(game, report)
        self.anchors = Anchors()
        self.box_sizes = BoxSizes()
        self.keywords = Keywords(game.keywords, game.settings.language)
        self.symbols = Symbols(game.symbols, OwnIcons(game.folder, self.pictures.library))
        for symbol in game.symbols:
            if len(symbol.icon) and not self.pictures.has_icon(symbol.icon):
                report.add(self.pictures.no_icon(symbol.icon).diagnostic(symbol.icon.place))
        self.templates.offer(
            only_icons=lambda value: self._only_icons(as_text(value)),
            has_art=lambda name: self.pictures.has_art(as_text(name)),
            has_icon=lambda name: self.pictures.has_icon(as_text(name)),
        )
        self.templates.offer_later(
            is_dark=self._is_dark,
            raise_error=raise_error,
            with_place=with_place,
            millimetres=lambda length: millimetres(self._without_pixels(length)),
            measure_box=self.box_sizes.measure_box,
            cell_grid=self._cell_grid,
            say=(say := sayer(self.wording, self.templates.printed)),
            # A stock template must reach it even in a game that has a `say` of its own.
            stock_say=say,
        )

    def icon_name(self, name: str) -> str:
        return self._phrase_book.icon_name(str(name), self.report) if self._phrase_book else name

    def _is_dark(self, fill: object) -> bool:
        """Whether white reads better on it than black. A gradient goes by its first colour."""
        with at(written_at(fill)):
            paint = parse_paint(as_text(fill).strip() or "none", self.cascade.root.palette)
        colour = paint.stops[0][1] if isinstance(paint, Wash) else paint
        return colour is not None and colour.mixed(WHITE, colour.alpha).luminance < _MIDDLE_GREY

    def _cell_grid(self, width: object, height: object, **given: object) -> object:
        from make_print.compose.templating.cell_grid import cell_grid

        given = {name: self._without_pixels(value) for name, value in given.items()}
        across, down = (millimetres(self._without_pixels(side)) for side in (width, height))
        return cell_grid(across, down, self.templates.spend, **given)

    def _without_pixels(self, value: object) -> object:
        """`values` may be printed, so their pixels stay as typed until they are read as lengths."""
        if not isinstance(value, str) or (text := in_points(value, self._dpi)) == value:
            return value
        return value.reworded(text) if isinstance(value, Cell) else text

    def _only_icons(self, text: str) -> int:
        """How many icons and symbols the text has, if it has nothing else."""
        if ":" not in text and not self.symbols:
            return 0
        count, at, rest = 0, 0, []
        for match in self.symbols.find(text) if self.symbols else ():
            if match.uses and match.uses[0].symbol.words is None:
                rest.append(text[at : match.start])
                count, at = count + sum(use.times for use in match.uses), match.end
        text = " ".join([*rest, text[at:]])
        names = [name[1] for name, is_icon in self.pictures.names_in(text) if is_icon]
        is_all = "".join(text.split()) == "".join(f":{name}:" for name in names)
        return count + len(names) if is_all else 0

    def unprintable(self, tag: str, place: Place | None) -> None:
        message = f"HTML's `{tag}` has no effect on paper; any text that it shows is kept"
        hint = "remove it, or use Markdown and the theme's styles"
        self.report.add(Diagnostic("warning", message, place, hint, message))
