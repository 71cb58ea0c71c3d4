"""The command line. It imports the rest only when a command runs, so that `--help` is quick."""

import errno
import io
import sys
from copy import copy
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

import typer
from typer import Argument, Option

from make_print.cli.default_command import BuildByDefault
from make_print.cli.dispatch import dispatch, dispatch_on
from make_print.cli.flags import PRINTING, READING, taking
from make_print.cli.grouped_help import GroupedHelp
from make_print.cli.start import was_stopped
from make_print.model.roomy_stack import with_roomy_stack

_SOURCE = (
    "A game's name or folder; one spreadsheet, YAML, JSON, Markdown or Word file; a folder of "
    "chapters or pictures; or a link to a Google sheet or a table."
)
_TARGETS = "png, web, epub, tts, cutter, game-crafter, make-playing-cards, drivethru or lulu."
Spine = Annotated[str | None, Option(metavar="LENGTH", help="The width of a book's spine.")]
BindingName = Annotated[str | None, Option(metavar="KIND", help="lulu: saddle-stitch or perfect.")]
Source = Annotated[str, Argument(metavar="SOURCE", help=_SOURCE, show_default=False)]
Port = Annotated[int, Option(metavar="N", help="Listen here; by default, on any free port.")]
NoOpen = Annotated[bool, Option("--no-open", help="Do not open a browser.")]


app = typer.Typer(
    cls=BuildByDefault,
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_command = partial(app.command, cls=GroupedHelp)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"make-print {version('make-print')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a folder of Markdown and YAML into everything a tabletop game needs on paper.

    `make-print SOURCE` is short for `make-print build SOURCE`. To begin, try one of these:

    \b
      make-print house-of-masks   a bundled game
      make-print cards.csv        a deck from your spreadsheet
      make-print rules.md         a book from your Markdown
      make-print edit             the editor, in your browser

    `make-print COMMAND --help` lists a command's options.
    """


# `--help` lists the commands in the order in which they stand here.
@_command()
@taking("out", "only", "cards", *PRINTING, "changed", "draft", "strict", *READING)
def build(
    source: Annotated[str | None, Argument(metavar="SOURCE", help=_SOURCE)] = None,
    every: Annotated[bool, Option("--all", help="Build every game that `list` names.")] = False,
    **options: Any,
) -> None:
    """Build a game's PDFs."""
    dispatch_on(source, lambda commands, found, given: commands.build(found, every, given), options)


@_command(short_help="Change a game on its proofs in a browser, and print it.")
@taking("out", *PRINTING, *READING)
def edit(
    source: Annotated[str | None, Argument(metavar="[SOURCE]", help=_SOURCE)] = None,
    port: Port = 0,
    no_open: NoOpen = False,
    **options: Any,
) -> None:
    """Change a game on its live proofs, in a browser. With no SOURCE, choose or start one there."""
    dispatch_on(
        source,
        lambda commands, found, given: commands.edit(found, port, not no_open, given),
        options,
    )


@_command()
@taking("overflow", "fold")
def new(
    name: Annotated[Path, Argument(metavar="NAME", help="The folder to make.")],
    origin: Annotated[
        str | None,
        Option(
            "--from",
            metavar="SOURCE",
            help="Start from showcase, adventure, a game, or a lone file or folder.",
        ),
    ] = None,
    **options: Any,
) -> None:
    """Make a game folder that builds at once."""
    dispatch(
        lambda commands, given: commands.new(name, origin, given.overflow, given.fold), **options
    )


@_command()
@taking(*PRINTING, "draft", *READING)
def preview(
    source: Source,
    port: Port = 0,
    no_open: NoOpen = False,
    **options: Any,
) -> None:
    """Show live proofs in a browser, updated at every save."""
    dispatch_on(
        source,
        lambda commands, found, given: commands.preview(found, port, not no_open, given),
        options,
    )


@_command()
@taking("only", *PRINTING, "strict", *READING)
def check(
    source: Source,
    as_json: Annotated[bool, Option("--json", help="Print the report as JSON.")] = False,
    target: Annotated[
        str | None, Option("--for", metavar="TARGET", help="Apply an export's rules.")
    ] = None,
    spine: Spine = None,
    binding: BindingName = None,
    **options: Any,
) -> None:
    """Report all that would spoil a print, without writing a PDF."""
    if target == "web":
        saved = ("backs", "back_offset", "paper")
        options = {key: value for key, value in options.items() if value or key not in saved}
    dispatch_on(
        source,
        lambda commands, found, given: commands.check(
            found, as_json, (target, binding, spine), given
        ),
        options,
        as_json=as_json,
    )


@_command(short_help="Write files for a print shop, the web or a virtual tabletop.")
@taking("out", "only", "cards", *PRINTING, "changed", "draft", "strict", *READING)
def export(
    source: Source,
    target: Annotated[str, Option("--for", metavar="TARGET", help=_TARGETS)],
    dpi: Annotated[
        int | None, Option(metavar="N", help="png: dots to the inch; 300 by default.")
    ] = None,
    transparent: Annotated[
        bool, Option("--transparent", help="png: clear corners and unfilled grounds.")
    ] = False,
    profile: Annotated[
        Path | None, Option(metavar="FILE", help="drivethru: a CMYK profile.")
    ] = None,
    spine: Spine = None,
    binding: BindingName = None,
    base_url: Annotated[
        str | None, Option(metavar="URL", help="tts: where its pictures will be.")
    ] = None,
    **options: Any,
) -> None:
    """Write files for a print shop, a cutter or a virtual tabletop, into build/<game>/<target>/."""
    if target != "cutter":
        # What `calibrate` saved is for sheets.
        # A site is for other people's paper too.
        saved = ("backs", "back_offset", *["paper"] * (target == "web"))
        unsaid = [name for name in saved if options[name] is None]
        options = {name: value for name, value in options.items() if name not in unsaid}
    wanted = (target, dpi, profile, spine, base_url, transparent or None, binding)
    dispatch_on(
        source, lambda commands, found, given: commands.export(found, wanted, given), options
    )


@_command("list", short_help="List the bundled games, or one game's components.")
@taking("edition", "language", "root", "encoding", "allow_local")
def list_(
    source: Annotated[str | None, Argument(metavar="[SOURCE]", help=_SOURCE)] = None,
    **options: Any,
) -> None:
    """List the bundled games, or one game's components, editions and languages."""
    if source is None:
        dispatch(lambda commands, given: commands.list_games(given), **options)
    dispatch_on(
        source, lambda commands, found, given: commands.list_components(found, given), options
    )


@_command(short_help="List the pictures that a game needs, and their sizes.")
@taking("paper", *READING)
def art(source: Source, **options: Any) -> None:
    """List each art slot: its brief, its size, the pixels it needs and what fills it."""
    dispatch_on(
        source, lambda commands, found, given: commands.art(found, given), options | {"draft": True}
    )


@_command(short_help="Write or update a file of every word to translate.")
@taking(*(name for name in READING if name not in ("language", "allow_local", "large_print")))
def translate(
    source: Source,
    language: Annotated[str, Argument(metavar="LANG", help="A code like es, de or pt-BR.")],
    **options: Any,
) -> None:
    """Write or update translations/LANG.po, with every word that prints."""

    def run(_: ModuleType, given: Any) -> int:
        from make_print.cli.translating import translate

        return translate(source, language, given)

    dispatch(run, **options)


@_command(short_help="Refresh a game's data from its online sheets.")
@taking("edition", "root", "encoding", "allow_local")
def pull(
    game: Annotated[str, Argument(metavar="GAME", help="A game's name or folder.")],
    **options: Any,
) -> None:
    """Refresh a game's data from its `sources`, and fetch the pictures that it links to."""

    def run(_: ModuleType, given: Any) -> int:
        from make_print.cli import online

        return online.pull(game, given)

    dispatch(run, **options)


@_command()
@taking("out", "paper", "backs", "back_offset")
def calibrate(
    save: Annotated[
        bool, Option("--save", help="Remember the paper, backs and offset given.")
    ] = False,
    **options: Any,
) -> None:
    """Write a sheet that measures a printer's front-to-back drift."""
    given_now = {name: value for name, value in options.items() if value and name != "out"}
    dispatch(
        lambda commands, given: commands.calibrate(given_now if save else None, given), **options
    )


@_command()
@taking("only", *READING)
def printed(source: Source, **options: Any) -> None:
    """Record the cards as they now are, for `--changed`."""
    dispatch_on(source, lambda commands, found, given: commands.printed(found, given), options)


@_command(short_help="Print a JSON Schema, for completion in a text editor.")
def schema(kind: Annotated[str, Argument(metavar="[game|edition|theme]")] = "game") -> None:
    """Print the JSON Schema of game.yaml, an edition's or a theme, for an editor's completion."""
    dispatch(lambda commands, _: commands.schema(kind))


def _app_for(asked: list[str]) -> typer.Typer:
    """Typer would prepare the options of every command. The others' names and help are enough."""
    lean = copy(app)
    lean.registered_commands = [*map(copy, app.registered_commands)]
    for command in lean.registered_commands:
        assert command.callback
        command.name = command.name or command.callback.__name__
        if command.name not in ("build", *asked):
            command.help, command.callback = command.callback.__doc__, lambda: None
    return lean


@with_roomy_stack
def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console must not turn a card's name into a crash.
            stream.reconfigure(errors="replace")
    try:
        _app_for(sys.argv[1:2])(prog_name="make-print")
    except Exception as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            from make_print.cli.console import show_diagnostics
            from make_print.model.diagnostic import Diagnostic

            show_diagnostics(
                [Diagnostic("error", "the disk is full", None, "make room, and try again")]
            )
        elif not was_stopped():
            import traceback

            from make_print.cli.console import say_lines

            # A fault of ours may still quote a game.
            say_lines(traceback.format_exc(), err=True)
        sys.exit(1)
