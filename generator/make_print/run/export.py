"""Exports a game for a print shop or a virtual tabletop."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from make_print.components.decks.cards import open_cards
from make_print.components.printout import Made
from make_print.components.typesetter import Progress
from make_print.export.files import ExportContext, ExportedFile, png_files
from make_print.export.pictures import plain_pictures, shop_pictures
from make_print.export.screen_only import note_screen_only
from make_print.export.shops.acceptance import products_to_order
from make_print.export.shops.binding import order_for
from make_print.export.shops.press import press_files
from make_print.export.shops.vendors import vendor_named
from make_print.export.tabletop.scene import TabletopScene
from make_print.impose.ink import Inker
from make_print.model.diagnostic import Report, UsageError
from make_print.model.length import INCH, parse_distance
from make_print.render.cmyk import Separation
from make_print.resources import bundled
from make_print.run.build import File, Result, fails
from make_print.run.check import lay_out_checked
from make_print.run.lay_out import rarely_collecting
from make_print.run.options import Options, parsed
from make_print.run.output.store import writing_to
from make_print.run.parallel.workers import in_order

# The share of a run that layout takes, for the progress bar.
_LAYOUT = 0.15
_MOST_BLEED = 2 * INCH
TAKEN_BY = {
    "dpi": ("png",),
    "transparent": ("png",),
    "bleed": ("png", "cutter", "web"),
    "profile": ("drivethru",),
    "spine": ("drivethru", "lulu"),
    "binding": ("lulu",),
    "base_url": ("tts",),
    "players": ("tts", "cutter", "web"),
    **dict.fromkeys(("margin", "backs", "booklet", "share_sheets"), ("cutter", "web")),
    "lossless": ("web",),
    **dict.fromkeys(("back_offset", "changed"), ("cutter",)),
}


class ExportOptions(NamedTuple):
    """The options that only `export` takes."""

    target: str
    dpi: int | None = None
    profile: Path | None = None
    spine: str | None = None
    base_url: str | None = None
    transparent: bool | None = None
    binding: str | None = None


def _check(wanted: ExportOptions, options: Options) -> None:
    given = {name for name, value in wanted._asdict().items() if value is not None}
    given |= {name for name, value in vars(options).items() if value != getattr(Options, name)}
    if options.spreads and wanted.target != "web":
        raise UsageError("--spreads does not apply to this export", "it is for `build` and web")
    for name, targets in TAKEN_BY.items():
        if name in given and wanted.target not in targets:
            option = f"--{name.replace('_', '-')}"
            raise UsageError(
                f"{option} does not apply to {wanted.target}", f"it is for {' and '.join(targets)}"
            )
    if wanted.dpi is not None and not 10 <= wanted.dpi <= 2400:
        raise UsageError(f"--dpi: {wanted.dpi} is not from 10 to 2400", "300 is usual for print")
    if wanted.base_url is not None and not re.match(r"(https?|file)://\S+$", wanted.base_url):
        raise UsageError(
            "--base-url is not a web address", "write it like https://example.com/my-game"
        )


def export_showing(
    source: str | Path, wanted: ExportOptions, options: Options, progress: Progress
) -> Result:
    """The result's first remark is the folder, within `out`."""
    report, vendor = Report(), vendor_named(wanted.target)
    _check(wanted, options)
    if wanted.target == "cutter":
        from make_print.run.cutter import export_for_cutter

        return export_for_cutter(source, options, progress)
    if wanted.target == "web":
        from make_print.run.web import export_for_web

        return export_for_web(source, options, progress)
    bleed = parsed("bleed", options.bleed, parse_distance, 0.0)
    if bleed > _MOST_BLEED:
        raise UsageError(f"--bleed: `{options.bleed}` is more than 2in", "3mm is usual")
    # Sheets have less room for it, and none are made.
    options = replace(options, bleed=None)
    order = order_for(vendor, wanted.binding, parsed("spine", wanted.spine, parse_distance, None))
    cmyk = (
        Separation(wanted.profile or bundled.PROFILE, vendor.ink_limit)
        if vendor.ink_limit
        else None
    )

    def laying_out(label: str, share: float) -> None:
        progress(label, share * _LAYOUT)

    with rarely_collecting():
        laid_out, kit = lay_out_checked(
            source, options, vendor, report, laying_out, open_cards, order
        )
    if laid_out is None or report.error_count:
        return Result(ok=False, diagnostics=report.diagnostics)
    within = Path(laid_out.game.name, wanted.target)
    if not kit:
        report.error(
            f"nothing in this game can be exported for {vendor.name}", None, "see the reasons given"
        )
    folder, done, name = Path(options.out) / within, 0, ""

    def tick(share: float) -> None:
        progress(name, _LAYOUT + (1 - _LAYOUT) * (done + share) / len(kit))

    context = ExportContext(
        laid_out.maker.typesetter,
        vendor,
        Inker(laid_out.maker.typesetter.printing.ink).page,
        tick,
        in_order,
    )
    table = TabletopScene(context, wanted.base_url or folder.resolve().as_uri())

    def files_of(made: Made) -> Iterator[ExportedFile]:
        if wanted.target == "png":
            return png_files(
                plain_pictures(made, wanted.dpi or 300, bleed, bool(wanted.transparent)), context
            )
        if wanted.target == "epub":
            from make_print.export.epub import epub_files

            return epub_files(made, context)
        if wanted.target == "tts":
            return table.add(made)
        if wanted.target in ("game-crafter", "make-playing-cards"):
            return png_files(shop_pictures(made, vendor), context)
        return press_files(made, context, cmyk, order)

    files: list[File] = []
    result = Result(ok=False, diagnostics=(), title=str(laid_out.game.settings.title))
    with writing_to(options, within, laid_out.game, report) as store:

        def stage(file: ExportedFile, component: str) -> None:
            path = store.stage(file.name, component, file.data)
            files.append(File(path=path, pages=1, holds=component, duplex=""))

        for made in kit:
            name = made.component.name
            if vendor.has_pages:
                note_screen_only(made, report)
            for file in files_of(made):
                stage(file, name)
            done += 1
        if wanted.target == "tts" and kit:
            stage(table.saved_object(), "saved object")
        if not fails(report, options):
            rebuilt = set() if options.cards else set(laid_out.names)
            store.commit(({*laid_out.game.components} - rebuilt).__contains__)
            remarks = [str(within), *_advice(wanted, laid_out.game.name)]
            if vendor.products:
                remarks += products_to_order(
                    kit, vendor, context.typesetter.printing.players, order
                )
            result = replace(result, ok=True, files=tuple(files), remarks=tuple(remarks))
    return replace(result, diagnostics=report.diagnostics)


def _advice(wanted: ExportOptions, game: str) -> list[str]:
    if wanted.target != "tts":
        return []
    where = (
        f"Upload the pictures to {wanted.base_url}."
        if wanted.base_url
        else "Only you will see its pictures; to share them, upload them and add --base-url."
    )
    return [f"Copy {game}.json to Tabletop Simulator's Saves/Saved Objects folder.", where]
