"""Warns of what `game.yaml` says in vain. It reads templates, but runs none."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches

from jinja2 import TemplateError, nodes

from make_print.components.decks.face import FaceMaker
from make_print.compose.templating.templates import Templates
from make_print.load.data.values import Cell, Record, field_name
from make_print.load.game import Game
from make_print.load.settings.schema import (
    Book,
    Component,
    Deck,
    Flowing,
    FromRows,
    Mat,
    Sheet,
    TuckBox,
)
from make_print.model.diagnostic import ContentError, Diagnostic, suggest
from make_print.model.paper.folds import is_none
from make_print.resources.pictures.bitmaps import names_a_picture

# The names that each kind of template is given, whatever `values` says.
_EVERYWHERE = ("width", "height", "title")
_CARD = ("card", "face", "index", "total")
_PANEL = ("cards", "deck", "panel")
_MASTER = ("side", "opens_chapter", "margin")
_FOR_CHAPTERS = {
    "pages": "write one <page> for each page",
    "plain": "remove it",
    "dialect": "remove it",
    "order": "remove it",
    "columns": 'use a <row>, or <text columns="2">',
    "margin": "give the <page> a `padding`",
    "measure": "give the <text> a `width`",
    "style": "give the <page> a `style`",
    "background": "give the <page> a `fill`, or put an <image> in it",
    "master": "use {% include %} in the template",
}


def idle_settings(component: Component, game: Game, templates: Templates) -> Iterator[Diagnostic]:
    """The component's settings that have no effect together, and `values` unread or unfit."""
    entry = game.settings.components.get(component.name)
    written = {field_name(key): key for key, value in _items(entry) if value != ""}
    for key, lack, hint in _unmet(component, game):
        if key in written:
            message = f"`{written[key]}` has no effect, since {lack}"
            yield Diagnostic("warning", message, written[key].place, hint)
    # What a theme gives to every book is not for each of them to use.
    if isinstance(entry, Record) and "values" in written:
        # A template that cannot be read has an error of its own.
        with suppress(ContentError, TemplateError, RecursionError):
            yield from _unread_values(component, entry.fields["values"], game, templates)
            if isinstance(component, Mat | Sheet):
                from make_print.components.checks.stock_values import unfit_values

                yield from unfit_values(component, templates)


def unshown_slots(game: Game, shown: Collection[str]) -> Iterator[Diagnostic]:
    """The entries of `art:` that are none of the slots `shown` by all the game's components."""
    names = {field_name(name): name for name in shown}
    for key, slot in game.slots.items():
        if key not in names and not game.folder.is_inherited(slot.name.place):
            message = f"no <art> shows the slot `{slot.name}`"
            # It may be for a card that is left out just now, so only a likely slip is a warning.
            if near := get_close_matches(key, sorted(names.keys() - game.slots.keys()), 1, 0.8):
                hint = f"did you mean `{names[near[0]]}`?"
                yield Diagnostic("warning", message, slot.name.place, hint)
            else:
                hint = f'show it with <art slot="{slot.name}"/>, or remove it'
                yield Diagnostic("note", message, slot.name.place, hint, "unshown slot")


def unused_type_colours(faces: FaceMaker) -> Iterator[Diagnostic]:
    """A deck with a `where` may share them with one that has the other types."""
    deck = faces.deck
    if deck.type_colours and not deck.where:
        types = {field_name(kind): kind for kind in map(faces.parts.type_of, faces.rows) if kind}
        for name, colour in deck.type_colours.items():
            if colour and field_name(name) not in types:
                hint = suggest(name, types.values()) if types else "give the table a `type` column"
                message = f"no card of `{deck.name}` has the type `{name}`, so its colour is unused"
                yield Diagnostic("warning", message, name.place, hint)


def _items(value: object) -> list[tuple[Cell, object]]:
    return list(value.items()) if isinstance(value, Record) else []


def _unmet(component: Component, game: Game) -> Iterator[tuple[str, str, str]]:
    """Each setting that could have no effect, what it lacks, and a hint."""
    if isinstance(component, Sheet) and component.template and not component.chapters:
        for key, hint in _FOR_CHAPTERS.items():
            yield key, "it is for `chapters`, and this sheet has a `template`", hint
    if isinstance(component, FromRows) and not component.data:
        for key in ("lookup", "where", "sort", "ignore"):
            yield key, "this component has no `data`", "name its table, like `data: cards`"
    if isinstance(component, Deck) and component.piece != "standee":
        yield "base", "only standees have one", "add `piece: standee`, or remove it"
    if isinstance(component, Deck) and component.stamp and not game.settings.version:
        yield "stamp", "the game has no `version`", "add a line like `version: 0.1` to game.yaml"


def _unread_values(
    component: Component, values: object, game: Game, templates: Templates
) -> Iterator[Diagnostic]:
    read, given = _names(component, game, templates)
    for key, _ in _items(values):
        name = field_name(key)
        if name in read:
            continue
        # A YAML alias can give one mapping to several components, of which one is enough.
        sharers = (
            other
            for other in game.components.values()
            if other is not component and any(each.place == key.place for each in other.values)
        )
        if any(name in _names(other, game, templates)[0] for other in sharers):
            continue
        if name in given:
            message = f"the value `{key}` has no effect, since templates have a `{name}` already"
            hint = "give it another name"
            hint += {"title": ", or move it out of `values`"}.get(name, "")
            hint += ", or set `size`" if name in ("width", "height") else ""
        else:
            message = f"no template or chapter of `{component.name}` reads the value `{key}`"
            choices = read - templates.offered
            hint = suggest(name, choices) if choices else f"print it with {{{{ {name} }}}}"
        yield Diagnostic("warning", message, key.place, hint)


def _names(component: Component, game: Game, templates: Templates) -> tuple[set[str], set[str]]:
    """The names that its templates would take from `values`, and those that they never would."""
    from make_print.components.books.front_matter import pages_of, template_for
    from make_print.compose.templating.template_names import names_read
    from make_print.load.outline.files import chapter_sets, paths_of

    read, built_in, every = set[str](), set(_EVERYWHERE), templates.names()

    def add(syntax: nodes.Template, given: tuple[str, ...]) -> None:
        read.update(names_read(syntax, templates.syntax, every) - {*given, *_EVERYWHERE})
        built_in.update(given)

    sources = [page.source for page in pages_of(component) if not page.is_text]
    drawn = [(template_for(source, every), _MASTER) for source in sources]
    for name, given in (*_templates(component), *drawn):
        if name and not names_a_picture(name):
            for each in every if "{" in name else [name]:
                add(templates.syntax(each), given)
    if isinstance(component, Flowing) and not component.is_plain:
        for path in paths_of(chapter_sets(component.texts, component.order, game.folder)):
            if path.suffix.lower() != ".docx":
                add(templates.chapter_syntax(path), _in_chapters(component))
    return read, built_in


def _in_chapters(component: Flowing) -> tuple[str, ...]:
    return ("columns", "row") if isinstance(component, Sheet) else ("columns",)


def _templates(component: Component) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each template that it may run, with the names that are built in there."""
    if isinstance(component, Deck):
        yield from ((component.front, _CARD), (component.back, _CARD))
    if isinstance(component, Mat | Sheet):
        yield component.template, ("row",)
    if isinstance(component, TuckBox):
        yield component.template, _PANEL
    if isinstance(component, Flowing) and component.chapters:
        given = _in_chapters(component)
        yield component.master or f"{component.kind}-master", given + _MASTER
        yield from (
            (name, (*given, "headings", "entries", "index_lines")) for name in ("contents", "index")
        )
        yield "glossary", given
    if isinstance(component, Book):
        yield from (
            (name, ()) for name in (component.cover, component.back_cover) if not is_none(name)
        )
        yield component.wrap_cover, ("spine",)
        yield "book-title" if component.has_cover else "", ()
        yield from ((name, _MASTER) for name in ("fold-master", "fold-spare") if component.fold)
        yield component.opener, ("columns", "chapter")
        yield "contents-page.md" if component.contents else "", ("columns",)
