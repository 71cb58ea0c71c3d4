"""Makes a site of a game's components."""

import copy
import string
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from make_print.components.books.book import MadeBook
from make_print.components.decks.deck import MadeDeck
from make_print.components.printout import Made
from make_print.components.sheet import MadeSheet
from make_print.components.typesetter import Progress, Typesetter
from make_print.export.files import ExportedFile
from make_print.export.rastering import Spreader
from make_print.export.web.downloads import KitBuild
from make_print.export.web.gallery import ShownDeck, shown_deck
from make_print.export.web.names import SiteNames
from make_print.export.web.palette import page_ground, site_colours
from make_print.export.web.plan import SitePart
from make_print.export.web.reading import book_part
from make_print.export.web.shell import site_files
from make_print.export.web.showing import download_part, gallery_part, row_names, sheet_part
from make_print.export.web.snapshots import Sitter, Snapshot, Taker, snapshots
from make_print.model.diagnostic import Diagnostic
from make_print.reflow.edition import ScreenEdition, can_reflow, covers_of

_ORDER = ("book", "gallery", "sheet")
_COVER_PIXELS = 1000
_SHELL_IDS = ("site--main", "site--menu", "site--find", "site--search")
# The faces that site.css asks for: each role, its weight, and whether it is italic.
_FACES = (
    ("body", "regular", "false"),
    ("body", "regular", "true"),
    ("body", "bold", "false"),
    ("sans", "regular", "false"),
    ("sans", "bold", "false"),
    ("display", "bold", "false"),
)


def top_names() -> SiteNames:
    """For the site's folders and pages."""
    return SiteNames("index", "cards", "download", "pictures", "fonts")


class SiteMaker:
    def __init__(
        self,
        typesetter: Typesetter,
        names: SiteNames,
        keep: Callable[[ExportedFile, str], None],
        spread: Spreader,
    ) -> None:
        """`keep` is given each file, and a word for what it holds."""
        self._typesetter, self._names, self._keep = typesetter, names, keep
        self._wording, self._spread = typesetter.wording, spread
        ground = page_ground(typesetter.game.theme.colours)
        self._edition = ScreenEdition(
            typesetter.report,
            assets="../",
            reserved_ids=_SHELL_IDS,
            page=ground,
            translate=self._wording.of,
        )

    def write(
        self,
        kit: Sequence[Made],
        builds: Sequence[KitBuild],
        bring: Sequence[str],
        progress: Progress,
    ) -> None:
        parts = sorted(self._parts(kit, progress), key=lambda part: _ORDER.index(part.kind))
        if builds:
            unoffered = [made.component.label for made in kit if made.component.web != "true"]
            parts.append(download_part(builds, bring, unoffered, self._wording))
        game, families = self._typesetter.game, self._families(parts, bring)
        cover = next((part.cover.ground for part in parts if part.cover), None)
        for file in site_files(
            game.settings, parts, site_colours(game.theme.colours, cover), families, self._wording
        ):
            self._keep(file, "pages" if file.name.endswith(".html") else "styles and scripts")
        style_sheet, files = self._edition.finish()
        self._keep(ExportedFile("text.css", style_sheet.encode()), "styles and scripts")
        texts = "".join(page.values.get("text") or "" for part in parts for page in part.pages)
        for name, data in files.items():
            # The covers are shown from smaller pictures.
            if (folder := name.partition("/")[0]) != "pictures" or name in texts:
                self._keep(ExportedFile(name, data), folder)

    def _parts(self, kit: Sequence[Made], progress: Progress) -> Iterator[SitePart]:
        decks, anchors, symbols = list[ShownDeck](), SiteNames(), self._typesetter.game.symbols
        for done, made in enumerate(kit):
            name = made.component.name
            take = partial(self._take, lambda share: progress(name, (done + share) / len(kit)))  # noqa: B023
            if isinstance(made, MadeDeck):
                decks.append(shown_deck(made, anchors, take, symbols, self._wording))
                if place := decks[-1].unprinted:
                    message = "the site gives this card's name, though the card does not print it"
                    hint = "if such names are private, head their column `id`"
                    self._typesetter.report.add(Diagnostic("note", message, place, hint, message))
            elif can_reflow(made):
                yield self._text(made, take)
            else:
                yield sheet_part(
                    made, f"{self._names.new(name, 'sheet')}.html", take, symbols, self._wording
                )
        yield from [gallery_part(decks, self._wording)] if decks else []

    def _text(self, made: Made, take: Taker) -> SitePart:
        assert isinstance(made, MadeBook | MadeSheet)
        if isinstance(made, MadeSheet):
            made, texts = copy.copy(made), [poured for _, poured in made.poured]
            made.poured = list(zip(row_names(made), texts, strict=True))
        is_book, book = isinstance(made, MadeBook), self._edition.book(made)
        pages = made.pages if isinstance(made, MadeBook) else [p for _, ps in made.sets for p in ps]
        front, back = covers_of(made)
        ends = [front or pages[0], *filter(None, [back])]
        pictures = take([Sitter(page, _COVER_PIXELS) for page in ends])
        return book_part(book, self._names.new(book.name, "book"), is_book, pictures, len(pages))

    def _take(self, tick: Callable[[float], None], sitters: Sequence[Sitter]) -> list[Snapshot]:
        return snapshots(sitters, lambda file: self._keep(file, "pictures"), tick, self._spread)

    def _families(self, parts: Sequence[SitePart], bring: Sequence[str]) -> dict[str, str]:
        """The game's fonts, with every character that the pages round its text may show."""
        settings, cascade = self._typesetter.game.settings, self._typesetter.context.cascade
        facts = (settings.title, settings.subtitle, settings.credit, settings.short_credit)
        searched = (text for part in parts for entry in part.searched for text in entry[1:])
        titles = (tile.title for part in parts for tile in part.tiles)
        said = (
            *facts,
            *bring,
            *searched,
            *titles,
            *self._wording.letters,
            string.printable[:95],
            "·›“”",
        )
        letters, families = " ".join(sorted({*"".join(said)})), {}
        for role, weight, italic in _FACES:
            given = (("font", role), ("weight", weight), ("italic", italic))
            style = cascade.settle(cascade.root, "", given)[0].text
            families[role] = self._edition.font_family(style, letters)
        return families
