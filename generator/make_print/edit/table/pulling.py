"""Fetches a game's linked sheets again, while the proofs go on."""

import weakref
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from make_print.edit.request import PageRequest, Reply
from make_print.edit.saving import Rewrite
from make_print.edit.workbench import Workbench
from make_print.load.files.fetched import FetchedTable
from make_print.model.diagnostic import Diagnostic, Report
from make_print.network.client import Client
from make_print.run.output.whole_files import replace_file
from make_print.run.pulling.fetching import read_fetched, typed_link
from make_print.run.pulling.pull import Pull, PulledTable
from make_print.run.pulling.row_changes import row_changes, tables_of


def can_pull(bench: Workbench) -> bool:
    """A game that has never been pulled has an error, and so is only salvaged."""
    session = bench.session
    maker = session.maker or session.salvaged
    game = maker.typesetter.game if maker else session.game
    return isinstance(session.source, FetchedTable) or bool(game and game.settings.sources)


def pull(request: PageRequest) -> Reply:
    bench, report = request.bench, Report()
    client = Client(request.editor.options.allow_local, lambda *_: None)
    tables, pictures = list[PulledTable](), 0
    if isinstance(source := bench.session.source, FetchedTable):
        tables.append(_pull_link(request, source, client, report))
    elif reason := bench.files.why_game_is_read_only():
        raise reason
    else:
        tables, pictures = _pull_game(bench, client, report)
    faults = [*map(_said, report.diagnostics)]
    return {"tables": [*map(_described, tables)], "pictures": pictures, "faults": faults}


def _pull_game(bench: Workbench, client: Client, report: Report) -> tuple[list[PulledTable], int]:
    """It writes as `pull` does, and what it wrote is then made one step to undo."""
    rewrites: dict[Path, Rewrite] = {}

    def write(path: Path, data: bytes) -> None:
        before = rewrites[path].before if path in rewrites else bench.files.read(path)
        replace_file(path, data)
        rewrites[path] = Rewrite(before, data)

    try:
        run = Pull(str(bench.session.source), bench.session.options, client, report, write)
        tables, pictures = [*run.tables()], run.pictures()
    finally:
        with bench.proofs.lock:
            if rewrites:
                bench.history.do("Pull", rewrites)
    return tables, pictures["new"] + pictures["changed"]


def _pull_link(
    request: PageRequest, old: FetchedTable, client: Client, report: Report
) -> PulledTable:
    """No file changes, so there is nothing to undo."""
    bench, kept = request.bench, ExitStack()
    new = kept.enter_context(typed_link(old.link, bench.session.options, client, report))
    # Its pictures lie in a temporary folder, which a later workbench may still show.
    weakref.finalize(request.editor, kept.close)
    before, after = (tables_of(read_fetched(Path(), t, t.data, bench.reading)) for t in (old, new))
    with bench.proofs.lock:
        bench.session.set_source(new)
    outcome = "same" if new.data == old.data else "refreshed"
    rows = sum(map(len, after.values()))
    return PulledTable(str(new), outcome, rows, tuple(row_changes(before, after)))


def _said(fault: Diagnostic) -> dict[str, str]:
    """The page shows no place, so "this file" is named."""
    file = f"`{Path(fault.place.file).name}`" if fault.place else "this file"
    return {"message": fault.message.replace("this file", file), "hint": fault.hint}


def _described(table: PulledTable) -> dict[str, Any]:
    return table._asdict() | {"changes": [change._asdict() for change in table.changes]}
