"""The two things that use the network: `pull`, and a link typed as the source."""

from collections import Counter
from collections.abc import Callable

from make_print.cli.console import say, show_diagnostics, show_table
from make_print.model.diagnostic import ContentError, Report, UsageError, counted
from make_print.network.addresses import endpoint_of
from make_print.network.client import Client
from make_print.run.options import Options
from make_print.run.pulling.fetching import typed_link
from make_print.run.pulling.pull import Pull, PulledTable

_MOST_ROWS_SHOWN = 40
_KINDS = ("added", "removed", "changed")


def _client(options: Options) -> Client:
    shown: set[str] = set()

    def show(host: str, is_redirect: bool) -> None:
        if host not in shown:
            shown.add(host)
            say(f"  redirected to {host}" if is_redirect else f"Fetching from {host}", err=True)

    return Client(options.allow_local, show)


def with_link(link: str, options: Options, command: Callable[[str], int], as_json: bool) -> int:
    """Runs a command on the table that a link leads to."""
    report, status = Report(), 1
    try:
        endpoint_of(link, options.allow_local)
    except ContentError as error:
        report.add(error.diagnostic())
        status = 2
    else:
        with report.catching(), typed_link(link, options, _client(options), report) as source:
            show_diagnostics(report.diagnostics)
            report.clear()
            return command(source)
    if as_json:
        from make_print.cli.commands import _print_json

        _print_json(False, report.diagnostics)
    else:
        show_diagnostics(report.diagnostics)
    return status


def pull(source: str, options: Options) -> int:
    report, tables, pictures = Report(), 0, Counter[str]()
    with report.catching():
        run = Pull(source, options, _client(options), report)
        for table in run.tables():
            tables += 1
            _show_table(table)
        pictures = run.pictures()
    if linked := pictures.pop("linked", 0):
        pictures["not fetched"] = linked - pictures.total()
        tally = ", ".join(f"{number:,} {what}" for what, number in (+pictures).items())
        say(f"art/linked: {counted(linked, 'picture')}; {tally}")
    if not (tables or linked or report.error_count):
        hint = "add `sources:` to game.yaml, and under it a line like `data/cards.csv: https://…`"
        raise UsageError("this game has no sources, and no art column with links", hint)
    show_diagnostics(report.diagnostics)
    return 1 if report.error_count else 0


def _show_table(table: PulledTable) -> None:
    kinds = Counter(change.kind for change in table.changes)
    tally = ", ".join(f"{kinds[kind]:,} {kind}" for kind in _KINDS if kinds[kind])
    rows = counted(table.rows, "row")
    said = {
        "kept": "not pulled",
        "new": f"new, with {rows}",
        "same": f"{rows}; unchanged",
        "refreshed": f"{rows}; {tally or 'refreshed, and no row reads differently'}",
    }
    say(f"{table.name}: {said[table.outcome]}")
    for kind in _KINDS:
        changes = [change for change in table.changes if change.kind == kind]
        lines = [
            (f"{within}: " if within else "") + name + (f" ({', '.join(cells)})" if cells else "")
            for _, within, name, cells in changes[:_MOST_ROWS_SHOWN]
        ]
        if rest := len(changes) - len(lines):
            lines.append(f"… and {rest:,} more")
        show_table(((kind.ljust(7), line) for line in lines), "  ")
