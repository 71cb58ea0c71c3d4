"""Imports the commands, runs one with its options, and ends with its status."""

import os
import re
from collections.abc import Callable
from types import ModuleType
from typing import Any

import typer

from make_print.cli.start import INTERRUPTED

_LINK = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")


def dispatch_on(
    source: str | None,
    command: Callable[[ModuleType, str | None, Any], int],
    options: dict[str, Any],
    as_json: bool = False,
) -> None:
    """A source that is a link is fetched first. Nothing below the command line does that."""

    def run(commands: ModuleType, given: Any) -> int:
        link = (source or "").strip()
        if re.match(r"(?:docs|drive)\.google\.com/", link) and not os.path.exists(link):
            link = f"https://{link}"
        if not _LINK.match(link):
            return command(commands, source, given)
        from make_print.cli.online import with_link

        # Some shells put these backslashes into a pasted link, even within quotes.
        link = re.sub(r"\\(?=[?=&#])", "", link)
        return with_link(link, given, lambda found: command(commands, found, given), as_json)

    dispatch(run, **options)


def dispatch(command: Callable[[ModuleType, Any], int], **options: Any) -> None:
    try:
        from make_print import Diagnostic, Options, UsageError
        from make_print.cli import commands, console
        from make_print.cli.saved import read_saved

        try:
            given = {name: value for name, value in options.items() if value is not None}
            saved: dict[str, Any] = {
                name: value for name, value in read_saved().items() if name in options
            }
            status = command(commands, Options(**saved | given))
        except UsageError as error:
            console.show_diagnostics([Diagnostic("error", error.message, None, error.hint)])
            status = 2
    except KeyboardInterrupt:
        typer.echo("Stopped. Earlier output is whole.", err=True)
        status = INTERRUPTED
    raise typer.Exit(status)
