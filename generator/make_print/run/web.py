"""Exports a game as a web site, or checks that it can be."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from make_print.components.printout import Made
from make_print.components.public_game import public_game
from make_print.components.public_text import KeptOff
from make_print.components.typesetter import Progress, Typesetter
from make_print.compose.marks import Markdown
from make_print.compose.tags import Tag
from make_print.export.files import ExportedFile
from make_print.export.web.downloads import Downloads
from make_print.export.web.site import SiteMaker, top_names
from make_print.load.game import Game
from make_print.load.settings.large_print import in_usual_print
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import Diagnostic, Place, Report, UsageError, counted
from make_print.model.element import paragraphs_in
from make_print.model.length import paper_name
from make_print.render.picture_trial import try_pictures
from make_print.run.build import File, Result, fails
from make_print.run.check import check_slots
from make_print.run.lay_out import LaidOutGame, load, rarely_collecting
from make_print.run.options import Options, chosen, listed, printing_for
from make_print.run.output.store import writing_to
from make_print.run.parallel.workers import in_order
from make_print.run.web_kit import PaperLayouts, by_paper, papers_for, printed

# The share of a run that the PDFs take, for the progress bar.
_KIT = 0.7
_MOST_NAMED = 5
Keep = Callable[[ExportedFile, str], None]


def export_for_web(source: str | Path, options: Options, progress: Progress) -> Result:
    report, files = Report(), dict[str, File]()
    if not (game := _site_game(source, options, report)):
        return _result(None, report, options)
    within = Path(game.name, "web")
    with writing_to(options, within, game, report) as store:

        def keep(file: ExportedFile, holds: str) -> None:
            if file.name not in files:
                path = store.stage(file.name, "web", file.data)
                files[file.name] = File(path=path, pages=1, holds=holds, duplex="")

        _make(game, options, report, progress, keep)
        if not fails(report, options):
            # Nothing of an earlier site stays, since it may now be withheld.
            store.commit(lambda component: False)
            _name_strangers(Path(options.out, within), {*files}, report)
    remarks = [str(within), *_kept_off(report)]
    remarks.append("Open index.html, or copy the whole folder to any web host.")
    return _result(game, report, options, tuple(files.values()), remarks)


def check_for_web(source: str | Path, options: Options, progress: Progress) -> Result:
    report = Report()
    if game := _site_game(source, options, report):
        _make(game, options, report, progress, None)
    return _result(game, report, options)


def _result(
    game: Game | None,
    report: Report,
    options: Options,
    files: tuple[File, ...] = (),
    remarks: Sequence[str] = (),
) -> Result:
    ok, title = not fails(report, options), str(game.settings.title) if game else ""
    # The summary says what was kept off, if there is one.
    found = (d for d in report.diagnostics if not (remarks and isinstance(d.cause, KeptOff)))
    files, remarks = (files, remarks) if ok else ((), ())
    return Result(ok=ok, diagnostics=tuple(found), files=files, title=title, remarks=tuple(remarks))


def _site_game(source: str | Path, options: Options, report: Report) -> Game | None:
    if not (whole := load(source, options, report)):
        return None
    whole = in_usual_print(whole, "the web", report)
    asked = chosen(options, whole) if listed(options.only) else []
    with report.catching(Place(str(whole.folder.base))):
        game = public_game(whole, report)
        for name in asked:
            if name in whole.components and name not in game.components:
                message = f"--only: `{name}` is kept off the site"
                raise UsageError(message, "leave it out, or change its `web` in game.yaml")
            if name not in {*game.components, *game.shared_sheets}:
                hint = "name components; the downloads are made of those"
                raise UsageError(f"--only: `{name}` is not a part of the site", hint)
        return None if report.error_count else game
    return None


def _make(
    game: Game, options: Options, report: Report, progress: Progress, keep: Keep | None
) -> None:
    """With no `keep`, it only looks for faults."""
    names = game.needed_for(chosen(options, game))
    names = [n for n in names if not options.cards or isinstance(game.components[n], Deck)]
    printing, papers, top = printing_for(options, game), papers_for(options, game), top_names()
    inks = ("full", "low") if printing.ink == "full" else (printing.ink,)
    layouts = PaperLayouts(game, names, options)
    downloads = Downloads(game, printing.players, top, report)
    reports = {paper: Report() for paper in papers}
    shown: tuple[LaidOutGame, list[Made]] | None = None
    with rarely_collecting():
        for done, (paper, own) in enumerate(reports.items()):

            def advance(label: str, share: float, done: int = done) -> None:
                progress(label, _KIT * (done + share) / len(papers))

            if not (laid_out := layouts.on(paper, own, lambda name, at: advance(name, at / 2))):
                continue
            kit = [made for made in laid_out.picked(options) if made.component.name in names]
            check_slots(laid_out, own, kit if options.cards else None)
            emptied = {d.cause.emptied for d in own.diagnostics if isinstance(d.cause, KeptOff)}
            kit = [made for made in kit if made.component.name not in emptied]
            shown = shown or (laid_out, kit)
            for step, ink in enumerate(inks if keep else inks[:1]):
                advance(f"{paper_name(paper)} PDFs", (1 + step / len(inks)) / 2)
                with own.catching():
                    made = list(printed(laid_out, kit, ink))
                    if not keep:
                        parts = (part for each in made for part in each.document.sections)
                        try_pictures([page for part in parts for page in part.pages])
                    elif not any(fails(each, options) for each in reports.values()):
                        for file in downloads.add(paper_name(paper), ink, made):
                            keep(file, "downloads")
        for diagnostic in by_paper(reports):
            report.add(diagnostic)
        if shown and not shown[1] and not report.error_count:
            hint = "take `web: false` or {web=false} off what is to be published"
            report.error("everything is kept off the site, so there is none", None, hint)
        if shown and keep and not fails(report, options):
            typesetter = shown[0].maker.typesetter
            with typesetter.report.recording() as later:
                SiteMaker(typesetter, top, keep, in_order).write(
                    shown[1],
                    downloads.builds,
                    _what_to_bring(typesetter),
                    lambda label, share: progress(label, _KIT + (1 - _KIT) * share),
                )
            for diagnostic in later:
                report.add(diagnostic)


def _what_to_bring(typesetter: Typesetter) -> list[str]:
    """As the printing guide words it, which also reports its faults."""
    context, lines = typesetter.context, []
    with typesetter.report.apart(), typesetter.afresh():
        for thing in typesetter.game.settings.bring:
            tag = Tag("text", (), thing.place, text=context.marks.token(Markdown(thing)))
            element = typesetter.builder.element(tag, context.cascade.root)
            spans = (span for each in paragraphs_in(element) for span in each.spans)
            lines.append(" ".join("".join(span.text for span in spans).split()))
    return list(filter(None, lines))


def _kept_off(report: Report) -> Iterator[str]:
    causes = (each.cause for each in report.diagnostics)
    if names := [cause.what for cause in causes if isinstance(cause, KeptOff)]:
        yield "Kept off the site and out of its downloads:"
        yield from (f"  {name}" for name in dict.fromkeys(names))


def _name_strangers(folder: Path, ours: set[str], report: Report) -> None:
    """The store never removes a file that someone has changed, and it may hold what is withheld."""
    found = (path for pattern in ("*.*", "*/*.*") for path in folder.glob(pattern))
    names = {path.relative_to(folder).as_posix() for path in found if path.is_file()}
    if others := sorted(name for name in names - ours if not name.startswith(".")):
        listing = ", ".join(others[:_MOST_NAMED]) + ", …" * (len(others) > _MOST_NAMED)
        message = f"this folder also has {counted(len(others), 'other file')}: {listing}"
        hint = "they were added or changed by hand; look at them before you publish the folder"
        report.add(Diagnostic("note", message, Place(str(folder)), hint))
