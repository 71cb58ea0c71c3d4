"""Gives the books and flowing sheets that are to be in large print the settings that suit it."""

from dataclasses import replace

from make_print.load.data.values import BLANK
from make_print.load.game import Game
from make_print.load.settings.schema import Book, Component, Flowing, Sheet
from make_print.load.settings.setting_values import PageSize
from make_print.model.diagnostic import ContentError, Diagnostic, Report, UsageError
from make_print.model.paper.folds import is_none

_FLOWS = "it is for books, and for sheets that have `chapters`"


def in_large_print(game: Game, report: Report) -> Game:
    """The flag outranks a component's own `large-print`, which outranks the game's."""
    is_asked = game.overlays.large_print
    is_whole = is_asked or game.settings.large_print
    components, kept = dict(game.components), []
    for name, each in game.components.items():
        if isinstance(each, Book | Sheet) and each.chapters:
            if is_asked or (is_whole if each.large_print is None else each.large_print):
                components[name] = _on_whole_paper(each)
        elif isinstance(each, Flowing) and each.large_print:
            message = f"`large-print` has no effect, since `{name}` is drawn by a template"
            report.warn(message, each.place, _FLOWS)
            kept.append(name)
        else:
            kept.append(name)
    if is_whole and len(kept) == len(components):
        hint = f"{_FLOWS}; for larger cards, give a deck a larger size, such as tarot"
        raise ContentError("nothing here can be set in large print", hint)
    if is_whole and kept:
        names = ", ".join(f"`{name}`" for name in kept)
        message = f"large print leaves {names} at the usual size"
        report.add(Diagnostic("note", message, None, _FLOWS))
    shared = {
        name: replace(each, members=tuple(m for m in each.members if not is_large(components[m])))
        for name, each in game.shared_sheets.items()
    }
    return replace(
        game,
        settings=replace(game.settings, large_print=is_whole),
        components=components,
        shared_sheets={name: each for name, each in shared.items() if each.members},
    )


def in_usual_print(game: Game, destination: str, report: Report) -> Game:
    """For an export that has pages and sizes of its own."""
    hint = "print the PDFs that `make-print build` writes; on a screen, readers choose their size"
    if game.settings.large_print:
        raise UsageError(f"large print cannot be exported for {destination}", hint)
    components = dict(game.components)
    for name, each in game.components.items():
        if isinstance(each, Flowing) and each.usual:
            components[name] = each.usual
            message = f"for {destination}, `{name}` is set at its usual size, not in large print"
            report.add(Diagnostic("note", message, each.place, hint))
    return replace(game, components=components)


def is_large(component: Component) -> bool:
    return isinstance(component, Flowing) and component.usual is not None


def _on_whole_paper(usual: Book | Sheet) -> Book | Sheet:
    large = replace(usual, usual=usual, size=PageSize(), product=None, columns=1, measure=0.0)
    if isinstance(large, Sheet):
        return replace(large, pages=0)
    large = replace(large, booklet=False, signature=0)
    if not large.fold:
        return large
    front, back = (BLANK if is_none(each) else each for each in (large.cover, large.back_cover))
    return replace(large, fold="", cover=front, back_cover=back)
