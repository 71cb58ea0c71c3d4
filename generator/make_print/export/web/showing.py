"""The parts of a site that are not running text: the gallery, sheets, mats and downloads."""

from collections.abc import Iterator, Sequence

from make_print.components.mat import MadeMat
from make_print.components.pieces.box import MadeBox
from make_print.components.printing.counts import several, stock_named
from make_print.components.printout import Made
from make_print.components.rows import Row
from make_print.components.sheet import MadeSheet
from make_print.export.web.downloads import KitBuild
from make_print.export.web.faces import described, face_lines, public_name
from make_print.export.web.gallery import ShownDeck, ShownSide
from make_print.export.web.names import SiteNames
from make_print.export.web.plan import HomeTile, MenuEntry, SitePage, SitePart
from make_print.export.web.search import SearchEntry
from make_print.export.web.snapshots import Sitter, Snapshot, Taker
from make_print.export.web.words import INKS, PAPER_USERS
from make_print.load.settings.symbols import Symbol
from make_print.load.translation.wording import Wording
from make_print.model.frame import Frame

GALLERY, DOWNLOADS = "cards.html", "download.html"
_SHEET_PIXELS, _TILE_PIXELS = 1800, 520


def gallery_part(decks: Sequence[ShownDeck], wording: Wording) -> SitePart:
    links = [MenuEntry(deck.title, f"{GALLERY}#{deck.anchor}") for deck in decks]
    tiles = [
        HomeTile(deck.title, link.href, deck.holds, _hand(deck))
        for deck, link in zip(decks, links, strict=True)
    ]
    searched = [
        SearchEntry(
            f"{GALLERY}#{card.anchor}",
            card.name,
            deck.title,
            " ".join([*card.front.lines, *(card.back.lines if card.back else ())]),
        )
        for deck in decks
        for card in deck.cards
    ]
    page = SitePage(GALLERY, wording.say("Cards"), "gallery", {"decks": decks})
    entry = MenuEntry(page.title, GALLERY, links if links[1:] else ())
    return SitePart("gallery", entry, [page], tiles, searched)


def _hand(deck: ShownDeck) -> list[Snapshot]:
    """Three cards from through the deck."""
    count = len(deck.cards)
    return list(dict.fromkeys(deck.cards[n * count // 3].front.picture for n in (2, 1, 0)))


def sheet_part(
    made: Made, file: str, take: Taker, symbols: Sequence[Symbol], wording: Wording
) -> SitePart:
    title, faces, anchors = made.component.label, list(_faces(made, symbols, wording)), SiteNames()
    shape = made.component.shape if isinstance(made, MadeMat) else "rect"
    sitters = [Sitter(face, _SHEET_PIXELS, shape) for _, face, _ in faces]
    small, *pictures = take([sitters[0]._replace(most_pixels=_TILE_PIXELS), *sitters])
    shown = [
        (anchors.new(name, "page"), name, ShownSide(picture, lines, described(face)))
        for (name, face, lines), picture in zip(faces, pictures, strict=True)
    ]
    searched = [
        SearchEntry(f"{file}#{anchor}", name, title * (name != title), " ".join(side.lines))
        for anchor, name, side in shown
    ]
    page = SitePage(file, title, "sheets", {"faces": shown})
    holds = several(len(faces), "page" if isinstance(made, MadeSheet) else made.component.kind)
    tile = HomeTile(title, file, holds, [small])
    return SitePart("sheet", MenuEntry(title, file), [page], [tile], searched)


def row_names(made: MadeMat | MadeSheet) -> list[str]:
    """What the site calls each row's pages."""
    label, sets = made.component.label, _sets(made)
    names = (public_name(row, face_lines(pages[0], ())) for row, pages in sets)
    return [name or f"{label} {n}" for n, name in enumerate(names, 1)] if sets[1:] else [label]


def _sets(made: MadeMat | MadeSheet) -> list[tuple[Row, list[Frame]]]:
    return [(row, [mat]) for row, mat in made.mats] if isinstance(made, MadeMat) else made.sets


def _faces(
    made: Made, symbols: Sequence[Symbol], wording: Wording
) -> Iterator[tuple[str, Frame, list[str]]]:
    """Each with its name and its words."""
    label = made.component.label
    if isinstance(made, MadeBox):
        yield label, made.flat, list(dict.fromkeys(face_lines(made.flat, symbols)))
        return
    assert isinstance(made, MadeMat | MadeSheet)
    for name, (_, pages) in zip(row_names(made), _sets(made), strict=True):
        for index, page in enumerate(pages, 1):
            own = wording.say("{title}, page {page}", title=name, page=index) if pages[1:] else name
            yield own, page, face_lines(page, symbols, isinstance(made, MadeSheet))


def download_part(
    builds: Sequence[KitBuild], bring: Sequence[str], not_offered: Sequence[str], wording: Wording
) -> SitePart:
    papers = list(dict.fromkeys(build.paper for build in builds))
    inks = list(dict.fromkeys(build.ink for build in builds))
    say, names = wording.say, {paper: wording.of(stock_named(paper)) for paper in papers}
    values = {
        "builds": builds,
        "papers": papers,
        "inks": inks,
        "paper_choices": [(names[each], wording.of(PAPER_USERS.get(each, ""))) for each in papers],
        "ink_choices": [[*map(say, INKS[ink][:2])] for ink in inks],
        "editions": [say(INKS[build.ink][2], paper=names[build.paper]) for build in builds],
        "bring": bring,
        "not_offered": not_offered,
    }
    page = SitePage(DOWNLOADS, say("Download and print"), "download", values)
    either = f" {say('or')} ".join(names.values()) if papers[1:] else names[papers[0]]
    tile = HomeTile(page.title, DOWNLOADS, say("PDFs for {paper} paper", paper=either), [])
    return SitePart("download", MenuEntry(page.title, DOWNLOADS), [page], [tile])
