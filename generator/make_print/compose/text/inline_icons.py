"""Plain text to spans, with its icons and symbols drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.text.badges import symbol_frame
from make_print.compose.text.span_badges import badged
from make_print.compose.text.symbols import SymbolMatch, SymbolUse
from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import Span
from make_print.model.frame import Frame, Placed, Role
from make_print.model.source_map import Origin


def described(picture: Frame, alt: str, place: Place | None) -> Frame:
    return Frame(picture.width, picture.height, (Placed(picture),), role=Role("Figure", alt, place))


class IconWriter(ABC):
    def __init__(self, context: ComposeContext, origin: Origin) -> None:
        self.context, self._origin = context, origin
        self.spans: list[Span] = []
        # A symbol's `words` are being written, in which no others are put.
        self._in_words = False

    @abstractmethod
    def _in_place_of_symbol(self, words: str, scope: Scope) -> None:
        """Adds a symbol's `words`, which are Markdown."""

    @property
    def _place(self) -> Place | None:
        """For messages."""
        return self.context.marks.place_of(self._origin)

    def _add(self, text: str, scope: Scope, icon: Frame | None = None, variable: str = "") -> None:
        self.spans.append(Span(text, scope.text, icon, variable, self._origin.value, scope.within))

    def _styled(self, scope: Scope, style: str) -> Scope:
        settled = self.context.cascade.settle(scope, style)
        if not (settled[1].badge or settled[1].over):
            return settled[0]
        return self._entered(scope, badged(self.context, scope, settled, self._place))

    def _entered(self, outer: Scope, inner: Scope) -> Scope:
        """An empty span parts a new badge from a like one just before it."""
        if len(inner.text.badges) > len(outer.text.badges):
            self._add("", outer)
        return inner

    def literal(self, text: str, scope: Scope) -> None:
        self._with_symbols(text, scope, self._with_icons)

    def _with_symbols(self, text: str, scope: Scope, write: Callable[[str, Scope], None]) -> None:
        """`write` adds what lies between them."""
        at = 0
        for match in self.context.symbols.find(text) if self.context.symbols else ():
            is_task = "li" in scope.within and not (self.spans or match.start)
            if is_task and text[:4].lower() == "[x] ":
                continue
            if match.start > at:
                write(text[at : match.start], scope)
            self._symbol(match, scope)
            at = match.end
        if at < len(text):
            write(text[at:], scope)

    def _symbol(self, match: SymbolMatch, scope: Scope) -> None:
        words = match.uses[0].symbol.words if match.uses else None
        if words is not None and not self._in_words:
            self._in_words = True
            self._in_place_of_symbol(words, scope)
            self._in_words = False
        elif match.uses and words is None:
            for number, use in enumerate(match.uses):
                if number:
                    self._add("/", scope)
                self._drawn(use, scope)
        else:
            self._add(match.typed, scope)
            if not match.is_escaped and not match.uses:
                message = f"unknown symbol `{match.typed}`, so it prints as typed"
                hint = self.context.symbols.hint_for(match.typed)
                self.context.report.add(Diagnostic("warning", message, self._place, hint, message))

    def _drawn(self, use: SymbolUse, scope: Scope) -> None:
        context = self.context
        # An icon that is missing has been reported where the symbol is defined.
        if use.icon and not context.pictures.has_icon(use.icon):
            self._add(use.name, scope)
            return
        with context.report.catching(self._place):
            frame = symbol_frame(use, scope, context.cascade, context.pictures, self._place)
            for _ in range(use.times):
                self._icon(use.name, frame, scope)

    def _icon(self, name: str, frame: Frame, scope: Scope) -> None:
        icon = described(frame, self.context.icon_name(name), None)
        self._add(name, self._styled(scope, "icon"), icon)

    def _with_icons(self, text: str, scope: Scope) -> None:
        at = 0
        for match, is_icon in self.context.pictures.names_in(text) if ":" in text else ():
            if is_icon:
                if match.start() > at:
                    self._add(text[at : match.start()], scope)
                tinted = self._styled(scope, "icon")
                self._icon(
                    match[1], self.context.pictures.icon(match[1], tinted, self._place), scope
                )
                at = match.end() + 1
            elif match[1][0].isalpha() and not text[match.start() - 1 : match.start()].isalnum():
                error = self.context.pictures.no_icon(match[1])
                message = f"{error.message}, so it prints as typed"
                self.context.report.add(
                    Diagnostic("warning", message, self._place, error.hint, message)
                )
        if at < len(text):
            self._add(text[at:], scope)
