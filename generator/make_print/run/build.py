"""Builds a game's PDFs."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from make_print.components.printing.outputs import Output, outputs
from make_print.components.printout import Made
from make_print.components.typesetter import Progress
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import Diagnostic, Report
from make_print.model.length import paper_name
from make_print.render.pdf import write_pdf
from make_print.render.resources import EncodedForms
from make_print.run.advice import Advisor
from make_print.run.finishing import finished_cards
from make_print.run.lay_out import LaidOutGame, lay_out, rarely_collecting
from make_print.run.options import Options
from make_print.run.output.store import writing_to

# The share of a run that layout takes, for the progress bar.
_LAYOUT = 0.7


@dataclass(frozen=True, kw_only=True)
class File:
    path: Path
    pages: int
    # What it holds, in words.
    holds: str
    # "long-edge", "short-edge", or "" for one side.
    duplex: str


@dataclass(frozen=True, kw_only=True)
class Result:
    """If it is not `ok`, nothing was written."""

    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    files: tuple[File, ...] = ()
    title: str = ""
    paper: str = ""
    # Things to tell the person, such as which cards to take out.
    remarks: tuple[str, ...] = ()


class BuildPlan(NamedTuple):
    """A build with nothing written yet."""

    laid_out: LaidOutGame
    # Each is put on its sheets as it is asked for, which may report more.
    outputs: Iterable[Output]
    remarks: list[str]


def build(source: str | Path, options: Options | None = None) -> Result:
    """Faults in the game come back in the result; a wrong call raises UsageError."""
    return build_showing(source, options or Options(), lambda label, share: None)


def build_showing(
    source: str | Path, options: Options, progress: Progress, advisor: Advisor | None = None
) -> Result:
    """`advisor` is shown each file."""
    report = Report()
    with rarely_collecting():
        plan = plan_build(source, options, report, progress)
        if plan is None:
            return Result(ok=False, diagnostics=report.diagnostics)
        return write_planned(plan, options, report, progress, advisor)


def plan_build(
    source: str | Path, options: Options, report: Report, progress: Progress
) -> BuildPlan | None:
    """None if the build has already failed."""
    laid_out = lay_out(
        source,
        options,
        report,
        lambda label, share: progress(label, share * _LAYOUT),
        cards=partial(finished_cards, with_looks=options.changed),
    )
    if laid_out is None or fails(report, options):
        return None
    built = map(laid_out.game.components.get, laid_out.names)
    for_books = {"--booklet folds": options.booklet, "--spreads is for": options.spreads}
    if not any(isinstance(each, Book) for each in built):
        for flag in filter(for_books.get, for_books):
            message = f"{flag} books, and there is no book to build here"
            report.add(Diagnostic("note", message, None, "cards and sheets print as usual"))
    kit = laid_out.picked(options)
    reprints, remarks = list[Made](), list[str]()
    if options.changed:
        from make_print.run.records.printed import changes

        reprints, remarks = changes(laid_out, kit, options, report)
    made = outputs(laid_out.maker.typesetter, kit, laid_out.names, reprints)
    return BuildPlan(laid_out, made, remarks)


def write_planned(
    plan: BuildPlan,
    options: Options,
    report: Report,
    progress: Progress,
    advisor: Advisor | None = None,
) -> Result:
    laid_out, made, remarks = plan
    files = _write(laid_out, made, options, report, progress, advisor)
    return Result(
        ok=bool(files),
        diagnostics=report.diagnostics,
        files=files,
        title=str(laid_out.game.settings.title),
        paper=paper_name(laid_out.maker.typesetter.printing.paper.size),
        remarks=tuple(remarks),
    )


def fails(report: Report, options: Options) -> bool:
    warned = any(diagnostic.severity == "warning" for diagnostic in report.diagnostics)
    return report.error_count > 0 or (options.strict and warned)


def _write(
    laid_out: LaidOutGame,
    made: Iterable[Output],
    options: Options,
    report: Report,
    progress: Progress,
    advisor: Advisor | None,
) -> tuple[File, ...]:
    files: list[File] = []
    written: set[str] = set()
    drawings: EncodedForms = {}
    with writing_to(options, laid_out.game.name, laid_out.game, report) as store:
        for name, component, holds, document, *_ in made:
            progress(f"{name}.pdf", _LAYOUT + (1 - _LAYOUT) * len(written) / len(laid_out.names))
            path = store.stage(f"{name}.pdf", component, pdf := write_pdf(document, drawings))
            if advisor:
                advisor.consider(laid_out.game, component, document, pdf)
            pages, duplex = document.page_count, document.duplex
            files.append(File(path=path, pages=pages, holds=str(holds), duplex=duplex))
            written.add(component)
        if not fails(report, options):
            rebuilt = written if options.cards else set(laid_out.names)
            store.commit(({*laid_out.game.outputs} - rebuilt).__contains__)
            return tuple(files)
    return ()
