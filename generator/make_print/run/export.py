"""Exports a game for a print shop or a virtual tabletop."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from make_print.components.printout import Made
from make_print.components.typesetter import Progress
from make_print.export.files import Exported, Exporting, shoot
from make_print.export.pictures import plain_shots, shop_shots
from make_print.export.press import press_files
from make_print.export.tabletop import TabletopScene
from make_print.export.vendors import accepted, vendor_named
from make_print.impose.ink import Inker
from make_print.model.diagnostic import Report, UsageError
from make_print.model.length import parse_distance
from make_print.render.cmyk import Separation
from make_print.resources import bundled
from make_print.run.build import File, Result, fails
from make_print.run.lay_out import lay_out
from make_print.run.options import Options, parsed
from make_print.run.store import writing_to

# The share of a run that layout takes, for the progress bar.
_LAYOUT = 0.15
_TAKEN_BY = {
    "dpi": ("png",),
    "profile": ("drivethru",),
    "spine": ("drivethru", "lulu"),
    "base_url": ("tts",),
}


class Order(NamedTuple):
    target: str
    dpi: int | None = None
    profile: Path | None = None
    spine: str | None = None
    base_url: str | None = None


def _check(order: Order) -> None:
    for name, targets in _TAKEN_BY.items():
        if getattr(order, name) is not None and order.target not in targets:
            option = f"--{name.replace('_', '-')}"
            raise UsageError(
                f"{option} does not apply to {order.target}", f"it is for {' and '.join(targets)}"
            )
    if order.dpi is not None and not 10 <= order.dpi <= 2400:
        raise UsageError(f"--dpi: {order.dpi} is not from 10 to 2400", "300 is usual for print")
    if order.base_url is not None and not re.match(r"(https?|file)://\S+$", order.base_url):
        raise UsageError(
            "--base-url is not a web address", "write it like https://example.com/my-game"
        )


def export_showing(
    source: str | Path, order: Order, options: Options, progress: Progress
) -> Result:
    """The result's first remark is the folder, within `out`."""
    report, vendor = Report(), vendor_named(order.target)
    _check(order)
    spine = parsed("spine", order.spine, parse_distance, None)
    cmyk = (
        Separation(order.profile or bundled.PROFILE, vendor.ink_limit) if vendor.ink_limit else None
    )
    laid_out = lay_out(
        source, options, report, lambda label, share: progress(label, share * _LAYOUT)
    )
    if laid_out is None or report.error_count:
        return Result(ok=False, diagnostics=report.diagnostics)
    asked = [made for made in laid_out.picked(options) if made.component.name in laid_out.names]
    kit, within = accepted(asked, vendor, report), Path(laid_out.game.name, order.target)
    if not kit:
        report.error(
            f"nothing in this game can be exported for {vendor.name}", None, "see the reasons given"
        )
    folder, done, name = Path(options.out) / within, 0, ""

    def tick(share: float) -> None:
        progress(name, _LAYOUT + (1 - _LAYOUT) * (done + share) / len(kit))

    exporting = Exporting(
        laid_out.maker.typesetter, vendor, Inker(laid_out.maker.typesetter.printing.ink).page, tick
    )
    table = TabletopScene(exporting, order.base_url or folder.resolve().as_uri())

    def files_of(made: Made) -> Iterator[Exported]:
        if order.target == "png":
            return shoot(plain_shots(made, order.dpi or 300), exporting)
        if order.target == "tts":
            return table.add(made)
        if vendor.canvases:
            return shoot(shop_shots(made, exporting, order.target == "game-crafter"), exporting)
        return press_files(made, exporting, cmyk, spine)

    files: list[File] = []
    result = Result(ok=False, diagnostics=(), title=str(laid_out.game.settings.title))
    with writing_to(options, within, laid_out.game.folder.base, report) as store:

        def stage(file: Exported, component: str) -> None:
            path = store.stage(file.name, component, file.data)
            files.append(File(path=path, pages=1, holds=component, duplex=""))

        for made in kit:
            name = made.component.name
            for file in files_of(made):
                stage(file, name)
            done += 1
        if order.target == "tts" and kit:
            stage(table.saved_object(), "saved object")
        if not fails(report, options):
            rebuilt = set() if options.cards else set(laid_out.names)
            store.commit(({*laid_out.game.components} - rebuilt).__contains__)
            remarks = [str(within), *_advice(order, laid_out.game.name)]
            result = replace(result, ok=True, files=tuple(files), remarks=tuple(remarks))
    return replace(result, diagnostics=report.diagnostics)


def _advice(order: Order, game: str) -> list[str]:
    if order.target != "tts":
        return []
    where = (
        f"Upload the pictures to {order.base_url}."
        if order.base_url
        else "Only you will see its pictures; to share them, upload them and add --base-url."
    )
    return [f"Copy {game}.json to Tabletop Simulator's Saves/Saved Objects folder.", where]
