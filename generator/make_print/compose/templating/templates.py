"""Finds templates and chapters, and runs them."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import (
    FunctionLoader,
    Template,
    TemplateSyntaxError,
    nodes,
)
from jinja2.environment import TemplateModule
from jinja2.runtime import Context

from make_print.compose.marks import Marks, Variable
from make_print.compose.templating.conversions import as_text
from make_print.compose.templating.filters import add_filters
from make_print.compose.templating.jinja_errors import explaining, syntax_error
from make_print.compose.templating.later_names import FOR_EVERY_RUN
from make_print.compose.templating.sandbox import Sandbox
from make_print.load.data.values import Cell, Record
from make_print.load.files.folder import Folder
from make_print.load.files.front_matter import split_front_matter
from make_print.load.game import Game
from make_print.load.translation.twins import for_templates
from make_print.model.diagnostic import ContentError, Place, Report, unknown
from make_print.model.length import MM
from make_print.resources import bundled

if TYPE_CHECKING:
    from make_print.compose.translation.prose import ProseTranslator
    from make_print.load.markdown.lines import Chapter

# Reaches a stock template past one of the game's that has the same name.
_STOCK_PREFIX = "stock/"
# Reaches the game's template past an edition's or an expansion's that has the same name.
_ORIGINAL_PREFIX = "original/"
_SUFFIXES = (".xml", ".md")
_ENDS_IN_A_TAG = re.compile(r"(?m)^(?=.*\{%).*(?<![-+])%\}$")
# One that is never closed is matched too, or each `{#` would be followed to the end.
_COMMENT = re.compile(r"(?s)\{#.*?(#\}|\Z)")


class _StatelessTemplate(Template):
    """Jinja runs an imported template once and keeps the result. Here it is kept only if that
    could not carry something from one card to the next: a printed value, or a namespace."""

    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        sandbox = self.environment
        assert isinstance(sandbox, Sandbox)
        before = (len(sandbox.marks.values), sandbox.namespaces)
        module = super()._get_default_module(ctx)
        if (len(sandbox.marks.values), sandbox.namespaces) != before:
            self._module = None
        return module


class Templates:
    """A game's templates, chapters and `{{ }}` settings, ready to run."""

    def __init__(self, game: Game, players: int, report: Report | None = None) -> None:
        self.marks = Marks(report)
        self._folder, self._stock = game.folder, Folder(bundled.TEMPLATES, Report())
        self._encoding, self._is_public = game.encoding, game.kept_off is not None
        self._chapters: dict[str, Path] = {}
        self._snippets: dict[tuple[str, bool], Any] = {}
        self._is_translated = game.phrase_book is not None
        if game.phrase_book:
            from make_print.compose.templating.twin_sandbox import TwinSandbox

            self._sandbox: Sandbox = TwinSandbox(
                FunctionLoader(self._load), self.marks, game.phrase_book
            )
        else:
            self._sandbox = Sandbox(FunctionLoader(self._load), self.marks)
        self._sandbox.template_class = _StatelessTemplate
        self._sandbox.language = game.settings.language
        add_filters(self._sandbox)
        self.prose: ProseTranslator | None = None
        if game.phrase_book:
            from make_print.compose.translation import prose

            self.prose = prose.ProseTranslator(game.phrase_book, game.theme, self._check_syntax)
        names = ("title", "subtitle", "credit", "short_credit", "language", "bring", "version")
        facts = {name: getattr(game.settings, name) for name in names}
        self.game_facts = Record.of(**facts, players=players)
        self._sandbox.globals |= {
            "game": self.game_facts,
            "data": game.data,
            "keywords": [Record.of(name=k.name, text=k.text, icon=k.icon) for k in game.keywords],
            "page": lambda anchor: Variable(f"#{as_text(anchor).lstrip('#')}"),
            "folio": Variable("folio"),
            "running_head": Variable("running-head"),
        }

    def refresh(self, data: Record, changed: set[Path]) -> None:
        """Takes new data, and forgets the templates whose files have changed."""
        self._sandbox.globals["data"] = data
        self._sandbox.budget.renew()
        if self.prose:
            self.prose.forget(changed)
        cache: Any = self._sandbox.cache
        for key, template in cache.items():
            # What an imported template set from the old data is kept with it.
            template._module = None
            if Path(template.filename) in changed:
                del cache[key]

    def is_template(self, path: Path) -> bool:
        """Whether the file has been run as anything but a chapter."""
        sources = self.marks.sources.items()
        return any(file == str(path) and name not in self._chapters for name, (file, _) in sources)

    def offer(self, **functions: Callable[..., Any]) -> None:
        self._sandbox.globals |= functions

    def offer_later(self, **functions: Callable[..., Any]) -> None:
        """See `later_names`."""
        self._sandbox.globals[FOR_EVERY_RUN] = functions

    def printed(self, value: object) -> str:
        """For an offered function: what `{{ value }}` would write."""
        return self._sandbox.printed(value)

    def spend(self, steps: int) -> None:
        """For an offered function, to pay for its work."""
        self._sandbox.spend(steps)

    @property
    def steps_taken(self) -> int:
        return self._sandbox.budget.total

    def plain_chapter(self, chapter: "Chapter") -> str:
        """A chapter that is not a template, with each line marked as `Stamping` would."""
        return "".join(f"{text}{self.marks.line_mark(place)}\n" for text, place in chapter.lines)

    def _chapter_text(self, path: Path) -> str:
        return split_front_matter(self._folder.read_text(path, self._encoding), path)[1]

    def render(self, name: str, values: Mapping[str, Any], place: Place | None) -> str:
        if self._is_translated:
            values = {key: for_templates(value) for key, value in values.items()}
        with explaining(self._sandbox, getattr(name, "place", None) or place, values):
            source = self._sandbox.get_template(str(name)).render(values)
        if self._is_public and name not in self._chapters:
            from make_print.compose.books.withheld_lines import refuse_withheld

            refuse_withheld(source, self.marks, self._folder.withheld)
        return source

    def require(self, name: str, place: Place | None) -> Place:
        """Where a template is. One that is missing or will not compile is refused."""
        with explaining(self._sandbox, place, {}):
            return Place(self._sandbox.get_template(str(name)).filename or "")

    def render_chapter(self, path: Path, values: Mapping[str, Any]) -> str:
        self._chapters[str(path)] = path
        return self.render(str(path), values, Place(str(path)))

    def syntax(self, name: str) -> nodes.Template:
        """A template as it is parsed, to be looked into without being run."""
        return self._sandbox.parse(self._load(str(name))[0])

    def source(self, name: str) -> str:
        """As it is typed."""
        if name not in self.marks.sources:
            self._load(str(name))
        return self.marks.sources[name][1]

    def chapter_syntax(self, path: Path) -> nodes.Template:
        return self._sandbox.parse(self._chapter_text(path))

    def names(self) -> list[str]:
        """Those of the game's templates, and of the stock ones."""
        own = self._folder.files("templates", _SUFFIXES, deep=True)
        stock = (_STOCK_PREFIX + path.name for path in self._stock.files("", (".xml",)))
        return [*(self._folder.name_of(path).partition("/")[2] for path in own), *stock]

    @property
    def offered(self) -> set[str]:
        """The names that every template has."""
        return set(self._sandbox.globals)

    def fill(self, text: Cell, values: Mapping[str, Any]) -> Cell:
        """A setting of `game.yaml`, with its `{{ }}` worked out for one row."""
        if "{" not in text:
            return text
        with explaining(self._sandbox, text.place, values):
            template: Template = self._compiled(text, False, self._sandbox.from_string)
            filled = self.marks.plain(template.render(values))
        return Cell(filled.strip(), getattr(filled, "place", text.place))

    def holds(self, condition: Cell, values: Mapping[str, Any]) -> bool:
        def compile_it(source: str) -> Any:
            if re.search(r"(?<![=!<>])=(?!=)", re.sub(r"\"[^\"]*\"|'[^']*'|\(.*\)", "", source)):
                raise ContentError("a condition cannot hold a single =", "to compare, write ==")
            return self._sandbox.compile_expression(source.strip("{} "), undefined_to_none=False)

        with explaining(self._sandbox, condition.place, values):
            return bool(self._compiled(condition, True, compile_it)(values))

    def _compiled(self, source: str, is_expression: bool, make: Callable[[str], Any]) -> Any:
        key = (source, is_expression)
        if key not in self._snippets:
            self._snippets[key] = make(str(source))
        return self._snippets[key]

    def _load(self, name: str) -> tuple[str, str, None]:
        folder, path = self._find(name)
        source = self._chapter_text(path) if name in self._chapters else folder.read_text(path)
        if path.suffix.lower() == ".xml":
            source = _COMMENT.sub(lambda c: re.sub(".", " ", c[0]) if c[1] else c[0], source)
        elif not source.endswith("\n"):
            source += "\n"
        typed, source = source, _ENDS_IN_A_TAG.sub(_keeping_its_newline, source)
        self.marks.sources[name] = (str(path), source)
        if self.prose and folder is self._folder:
            spliced = self.marks.spliced[str(path)] = self.prose.template(typed, path)
            source = spliced.text = _ENDS_IN_A_TAG.sub(_keeping_its_newline, spliced.text)
        return source, str(path), None

    def _check_syntax(self, source: str) -> None:
        try:
            self._sandbox.parse(source)
        except TemplateSyntaxError as error:
            raise syntax_error(self._sandbox, error, None) from None
        except RecursionError:
            raise ContentError("this nests too deeply", "make it simpler") from None

    def _find(self, name: str) -> tuple[Folder, Path]:
        if name in self._chapters:
            return self._folder, self._chapters[name]
        file = name if name.lower().endswith(_SUFFIXES) else f"{name}.xml"
        if not name.startswith(_STOCK_PREFIX):
            for own in (f"templates/{file}", file):
                if path := self._folder.find(own):
                    return self._folder, path
        if name.startswith(_ORIGINAL_PREFIX):
            own = f"templates/{file.removeprefix(_ORIGINAL_PREFIX)}"
            if len(versions := self._folder.versions(own)) > 1:
                return self._folder, versions[-1]
        if ".." not in file and (path := self._stock.find(file.removeprefix(_STOCK_PREFIX))):
            copy = self._folder.find(f"{bundled.STOCK_COPIES}/{path.name}")
            if copy and bundled.is_stock_copy(copy):
                return self._folder, copy
            return self._stock, path
        paths = [*self._folder.files("templates", (".xml",)), *self._stock.files("", (".xml",))]
        raise unknown("template", name.removesuffix(".xml"), (path.stem for path in paths))


def _keeping_its_newline(line: re.Match[str]) -> str:
    """Jinja drops the newline after any `%}`. That is right only on a line of nothing but tags."""
    has_text = re.sub(r"^(?:(?!\{%).)*?%\}|\{%.*?%\}", "", line[0]).strip()
    return f"{line[0][:-2]}+%}}" if has_text else line[0]


def size_values(width: float, height: float) -> dict[str, float]:
    """What a template knows of its own size, in millimetres."""
    return {"width": width / MM, "height": height / MM}
