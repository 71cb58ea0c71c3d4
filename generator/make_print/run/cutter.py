"""Exports the cuts and folds of the very sheets that a build with the same options prints."""

from pathlib import Path

from make_print.components.printing.outputs import outputs
from make_print.components.printout import Made
from make_print.components.typesetter import Progress
from make_print.export.cutter import cutter_files, with_blank_backs
from make_print.model.diagnostic import Report
from make_print.run.build import File, Result, fails
from make_print.run.lay_out import lay_out, rarely_collecting
from make_print.run.options import Options
from make_print.run.output.store import writing_to
from make_print.run.records.printed import changes

_ADVICE = (
    "Each file fits that sheet of the PDF that `build` makes with the same options.",
    "Cut the red lines and score the blue. The green frame is the paper's edge: do not cut it.",
)


def export_for_cutter(source: str | Path, options: Options, progress: Progress) -> Result:
    report = Report()
    with rarely_collecting():
        laid_out = lay_out(source, options, report, progress)
    if laid_out is None or fails(report, options):
        return Result(ok=False, diagnostics=report.diagnostics)
    game, kit = laid_out.game, laid_out.picked(options)
    reprints: list[Made] = changes(laid_out, kit, options, report)[0] if options.changed else []
    kit, reprints = ([with_blank_backs(made, report) for made in each] for each in (kit, reprints))
    within, files, written = Path(game.name, "cutter"), list[File](), set[str]()
    with writing_to(options, within, game, report) as store:
        # Ink moves nothing.
        for output in outputs(laid_out.maker.typesetter, kit, laid_out.names, reprints, "full"):
            written.add(output.component)
            for file in () if output.is_backs else cutter_files(output):
                path = store.stage(file.name, output.component, file.data)
                files.append(File(path=path, pages=1, holds=f"{output.name}.pdf", duplex=""))
        if not files and not report.error_count:
            hint = 'export a deck, a box or a mat, or mark a <path> with cutter="cut"'
            report.error("nothing here is cut out or folded", None, hint)
        if is_whole := not fails(report, options):
            rebuilt = written if options.cards else set(laid_out.names)
            store.commit(({*game.outputs} - rebuilt).__contains__)
    return Result(
        ok=is_whole,
        diagnostics=report.diagnostics,
        files=tuple(files) if is_whole else (),
        title=str(game.settings.title),
        remarks=(str(within), *_ADVICE),
    )
