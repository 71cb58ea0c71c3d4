"""The sheet that measures how far a printer's backs drift from its fronts."""

from make_print.components.checks.inspection import Subject
from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.impose.pages import with_backs_moved
from make_print.model.diagnostic import Report
from make_print.model.document import Document, PageGroup
from make_print.model.length import MM, paper_name
from make_print.render.pdf import write_pdf
from make_print.resources import bundled
from make_print.run.build import File, Result
from make_print.run.lay_out import load
from make_print.run.options import Options, printing_for
from make_print.run.output.store import writing_to


def calibration(options: Options) -> Result:
    report = Report()
    game = load(bundled.TEMPLATES / "calibration", Options(), report)
    assert game, "the calibration sheet ships with the package"
    printing, sheet = printing_for(options, game), game.components["calibration"]
    flip = "short-edge" if printing.backs == "short-edge" else "long-edge"
    across, down = (length / MM for length in printing.back_offset)
    paper = (options.paper or "letter").replace(" ", "")
    typesetter, size = (
        ComponentMaker(BuildInputs(game, printing), report).typesetter,
        printing.paper.size,
    )
    values = {"flip": flip, "across": across, "down": down, "paper": paper}
    values |= {"width": size.width / MM, "height": size.height / MM}
    elements = typesetter.elements("calibration", values, typesetter.context.cascade.root)
    pages = [typesetter.lay(page, size, Subject(sheet.label, sheet)) for page in elements]
    pages = with_backs_moved(pages, printing.back_offset, all_backs=False)
    document = Document("Calibration", "en", [PageGroup(pages)], flip)
    files: tuple[File, ...] = ()
    with writing_to(options, "calibration", None, report) as store:
        if not report.error_count:
            path = store.stage("calibration.pdf", "calibration", write_pdf(document, {}))
            store.commit(lambda component: True)
            files = (File(path=path, pages=2, holds="1 sheet", duplex=flip),)
    return Result(
        ok=bool(files), diagnostics=report.diagnostics, files=files, paper=paper_name(size)
    )
