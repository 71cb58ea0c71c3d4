"""Says what went wrong as Jinja parsed or ran a template, and where."""

import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError, UndefinedError

from make_print.compose.marks import Marks
from make_print.compose.templating.later_names import FOR_EVERY_RUN, FOR_THIS_RUN
from make_print.compose.templating.sandbox import Sandbox
from make_print.compose.templating.sandbox_names import STRING_METHODS
from make_print.load.data.values import Record
from make_print.model.diagnostic import ContentError, Place, suggest, unknown

_FAULTS = (TemplateError, ArithmeticError, LookupError, TypeError, ValueError, AttributeError)


@contextmanager
def explaining(sandbox: Sandbox, place: Place | None, values: Mapping[str, Any]) -> Iterator[None]:
    sandbox.budget.begin()
    try:
        yield
    except ContentError as error:
        error.place = error.place or _line_of(sandbox.marks, error) or place
        raise
    except TemplateSyntaxError as error:
        raise syntax_error(sandbox, error, place) from None
    except UndefinedError as error:
        message, _, hint = str(error.message).partition("\n")
        name = message.partition("`")[2].rstrip("`")
        card = values.get("card")
        if not hint and isinstance(card, Record) and card.get(name) is not None:
            hint = f"did you mean `card.{name}`?"
        if not hint and message.startswith("text has no method"):
            as_filter = f"it is a filter, so write `|{name}` in place of `.{name}`"
            hint = as_filter if name in sandbox.filters else suggest(name, sorted(STRING_METHODS))
        known = {**values, **sandbox.globals}
        for key in (FOR_THIS_RUN, FOR_EVERY_RUN):
            known |= known.pop(key, {})
        hint = hint or suggest(name, known)
        raise ContentError(message, hint, _line_of(sandbox.marks, error, name) or place) from None
    except (RecursionError, SyntaxError, MemoryError) as error:
        hint = "look for a macro, include or extends that leads back to itself"
        where = _line_of(sandbox.marks, error) or place
        raise ContentError("this template nests too deeply", hint, where) from None
    except _FAULTS as error:
        hint = "check the values that this line works on"
        message = f"this cannot be worked out: {error}"
        raise ContentError(message, hint, _line_of(sandbox.marks, error) or place) from None


def syntax_error(sandbox: Sandbox, error: TemplateSyntaxError, place: Place | None) -> ContentError:
    message = (error.message or "").split(". ")[0].rstrip(".")
    if missing := re.match(r"No (filter|test) named '(.*)'", message):
        offered = sandbox.filters if missing[1] == "filter" else sandbox.tests
        explained = unknown(missing[1], missing[2], (n for n in offered if n[0] != "_"))
    elif unclosed := re.search(r"needs to be closed is '(\w+)'", error.message or ""):
        explained = ContentError(
            f"template syntax: a {{% {unclosed[1]} %}} is still open here",
            f"add {{% end{unclosed[1]} %}} where it should end",
        )
    elif re.search(r"got '='$|^unexpected '='", message):
        explained = ContentError(f"template syntax: {message}", "to compare, write == not =")
    else:
        hint = "close each {{ }} and {% %}, and end each {% if %} and {% for %}"
        explained = ContentError(f"template syntax: {message[:1].lower()}{message[1:]}", hint)
    explained.place = Place(error.filename, error.lineno, 1) if error.filename else place
    if spliced := sandbox.marks.spliced.get(error.filename or ""):
        # Each translation has been parsed on its own, so the fault is the source's.
        explained.place = Place(*spliced.line_place(error.lineno))
    return explained


def _line_of(marks: Marks, error: BaseException, word: str = "") -> Place | None:
    """Jinja puts the lines of templates into the traceback."""
    sources = dict(marks.sources.values())
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if (file := frame.f_code.co_filename) in sources:
            spliced = marks.spliced.get(file)
            source = spliced.text if spliced else sources[file]
            text = "".join(source.split("\n")[line - 1 : line])
            start = max(re.search(r"\{[{%]|$", text).start(), 0)  # type: ignore[union-attr]
            column = max(text.find(word, start), start) + 1
            return spliced.line_place(line, column) if spliced else Place(file, line, column)
    return None
