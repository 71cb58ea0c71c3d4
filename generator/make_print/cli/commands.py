"""What each command does. It gives the exit status, and imports what only it needs."""

import contextlib
import gc
import json
import shlex
import threading
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from make_print.cli.console import ProgressBar, say, say_lines, show_diagnostics, show_table
from make_print.cli.saved import read_saved, save
from make_print.components.checks.inspection import ShownSlot
from make_print.layout.text.labels import pixels_needed
from make_print.load.data.values import field_name
from make_print.load.files.folder import Folder
from make_print.load.game import read_game_settings
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    UsageError,
    counted,
    short_path,
)
from make_print.model.length import Size
from make_print.run.advice import Advisor
from make_print.run.build import Result, build_showing
from make_print.run.known_games import games_with, offers_of
from make_print.run.lay_out import lay_out, load, rarely_collecting
from make_print.run.options import Options, parse_offset

if TYPE_CHECKING:
    from make_print.preview.server import PreviewServer

_SIDES = {
    "": "one side",
    "long-edge": "both sides, long edge",
    "short-edge": "both sides, short edge",
}


def build(source: str | None, every: bool, options: Options) -> int:
    if source is not None and not every:
        return _build_one(source, options)
    if source is not None or not every:
        raise UsageError("give either a SOURCE or --all", "try `make-print house-of-masks`")
    if options.only:
        raise UsageError("--only needs one game", "name the game in place of --all")
    statuses = []
    for path in games_with(options).values():
        statuses.append(_build_one(path, options))
        gc.collect()
    return max(statuses)


def _build_one(source: str | Path, options: Options) -> int:
    advisor = Advisor(options)
    with ProgressBar() as progress:
        result = build_showing(source, options, progress, advisor)
    if _succeeded(result):
        _summarise(result, advisor.advice)
        if options.back_offset and any(parse_offset(options.back_offset)):
            say(f"Backs are moved by {options.back_offset}; change that with --back-offset.")
    return 0 if result.ok else 1


def _succeeded(result: Result) -> bool:
    show_diagnostics(result.diagnostics)
    if not result.ok:
        errors = sum(each.count for each in result.diagnostics if each.severity == "error")
        reason = counted(errors, "error") if errors else "Warnings fail a --strict build"
        say(f"{reason}, so nothing was written.", err=True)
    return result.ok


def export(source: str, wanted: tuple[Any, ...], options: Options) -> int:
    from make_print.run.export import ExportOptions, export_showing

    with ProgressBar() as progress:
        result = export_showing(source, ExportOptions(*wanted), options, progress)
    if _succeeded(result):
        folder = Path(options.out) / result.remarks[0]
        say(f"{result.title}: {counted(len(result.files), 'file')} in {short_path(folder)}")
        tally = Counter(file.holds for file in result.files)
        show_table(((name, counted(number, "file")) for name, number in tally.items()), "  ")
        show_table((remark,) for remark in result.remarks[1:])
    return 0 if result.ok else 1


def preview(source: str, port: int, open_browser: bool, options: Options) -> int:
    from make_print.preview.proofs import Proofs
    from make_print.preview.server import PreviewServer
    from make_print.preview.session import Session

    return _serve("Previewing", PreviewServer(Proofs(Session(source, options)), port), open_browser)


def edit(source: str | None, port: int, open_browser: bool, options: Options) -> int:
    from make_print.edit.request import Editor
    from make_print.edit.server import EditServer

    return _serve("Editing", EditServer(Editor(source, options), port), open_browser)


def _serve(doing: str, server: "PreviewServer", open_browser: bool) -> int:
    import webbrowser

    # Unlike a build, this runs for hours.
    gc.enable()
    with rarely_collecting(), server:
        say(f"{doing} at {server.url} until you press Ctrl-C.")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def calibrate(to_save: dict[str, str] | None, options: Options) -> int:
    from make_print.run.calibrate import calibration

    result = calibration(options)
    if not _succeeded(result):
        return 1
    say(
        f"Print {short_path(result.files[0].path)} on both sides of {result.paper}, at actual size."
    )
    if to_save is None:
        say("It tells you how to read it, and what to run next.")
    else:
        say(f"Saved for your future builds, in {save(to_save)}:")
        show_table(
            ((f"--{name.replace('_', '-')}", value) for name, value in read_saved().items()), "  "
        )
    return 0


def printed(source: str, options: Options) -> int:
    from make_print.run.records.printed import record_printed

    report = Report()
    with ProgressBar() as progress:
        laid_out = lay_out(source, options, report, progress)
    done = record_printed(laid_out, report) if laid_out and not report.error_count else ""
    if _succeeded(Result(ok=bool(done), diagnostics=report.diagnostics)):
        say(done)
    return 0 if done else 1


def _summarise(result: Result, advice: Sequence[str]) -> None:
    folder = short_path(result.files[0].path.parent)
    say(f"{result.title}: {counted(len(result.files), 'file')} in {folder}")
    rows = (
        (file.path.name, counted(file.pages, "page"), _SIDES[file.duplex], file.holds)
        for file in result.files
    )
    show_table(((*row[:3], "" if row[3] == row[1] else row[3]) for row in rows), "  ")
    other = "letter" if result.paper == "A4" else "a4"
    say(f"The paper is {result.paper}; change it with --paper {other}. Print at actual size.")
    for line in advice:
        say(line)
    show_table((remark,) for remark in result.remarks)


def check(source: str, as_json: bool, wanted: tuple[str | None, ...], options: Options) -> int:
    from make_print.run.check import check_showing

    try:
        with ProgressBar() as progress:
            result = check_showing(source, options, progress, *wanted)
    except UsageError as error:
        if not as_json:
            raise
        _print_json(False, [Diagnostic("error", error.message, None, error.hint)])
        return 2
    if as_json:
        _print_json(result.ok, result.diagnostics)
    else:
        show_diagnostics(result.diagnostics)
        found = Counter(each.severity for each in result.diagnostics)
        tally = f"{counted(found['error'], 'error')}, {counted(found['warning'], 'warning')}"
        say(f"{tally}." if found["error"] or found["warning"] else "Nothing would spoil a print.")
    return 0 if result.ok else 1


def _print_json(ok: bool, diagnostics: Sequence[Diagnostic]) -> None:
    def where(place: Place | None) -> dict[str, object]:
        file, line, column, worksheet = place or Place("")
        facts = {"line": line, "column": column, "worksheet": worksheet}
        return {"file": short_path(Path(file)) if file else None} | {
            name: value or None for name, value in facts.items()
        }

    entries = [
        {"severity": each.severity, "message": each.message, "hint": each.hint}
        | where(each.place)
        | {"count": each.count, "also": list(map(where, each.also))}
        for each in diagnostics
    ]
    say_lines(json.dumps({"format": 1, "ok": ok, "diagnostics": entries}, indent=2))


def new(
    name: Path, origin: str | None, overflow: str | None = None, fold: str | None = None
) -> int:
    from make_print.run.new.game import new_game

    report = Report()
    made = new_game(name, origin, report, overflow, fold)
    show_diagnostics([each for each in report.diagnostics if each.severity != "note"])
    if made:
        source = str(name)
        say(f"Made {name}. Edit {name / 'game.yaml'}, and build it with:")
        say(f"  make-print build {shlex.quote(source) if ' ' in source else source}")
    return 0 if made else 1


def schema(kind: str) -> int:
    from make_print.run.new.game import schemas

    if kind not in schemas():
        raise UsageError(f"there is no schema `{kind}`", "choose game, edition or theme")
    say_lines(schemas()[kind])
    return 0


def list_games(options: Options) -> int:
    rows: list[tuple[str, str, str]] = []
    for name, path in games_with(options).items():
        try:
            settings = read_game_settings(folder := Folder(path, Report()), Report())
            offers = (
                f"{what}: {', '.join(names)}"
                for what, names in offers_of(folder, settings.language).items()
                if names
            )
            about = "; ".join(offers)
            rows.append(
                (
                    name,
                    settings.title,
                    f"{settings.subtitle} ({about})".strip() if about else settings.subtitle,
                )
            )
        except ContentError as error:
            rows.append((name, "", f"cannot be read: {error.message}"))
    show_table(rows)
    return 0


def list_components(source: str, options: Options) -> int:
    report = Report()
    game = load(source, options, report)
    show_diagnostics(report.diagnostics)
    if game is None:
        return 1
    rows = [(name, part.kind, part.label) for name, part in game.components.items()]
    rows += (
        (name, game.kind_of(name), name.replace("-", " ").capitalize())
        for name in game.outputs[len(rows) :]
    )
    show_table(rows)
    offers = offers_of(game.folder, game.translated_from or game.settings.language)
    for what, names in offers.items():
        if names and not (game.is_lone and what == "editions"):
            say(f"{what.capitalize()}, for --{what[:-1]}: {', '.join(names)}")
    return 0


def art(source: str, options: Options) -> int:
    report = Report()
    with ProgressBar() as progress:
        laid_out = lay_out(source, options, report, progress)
    show_diagnostics(report.diagnostics)
    if laid_out is None or report.error_count:
        return 1
    slots: dict[str, list[ShownSlot]] = {}
    for place in laid_out.maker.typesetter.slots:
        slots.setdefault(field_name(place.use.name), []).append(place)
    if not slots:
        say(f"{laid_out.game.settings.title} has no art slots.")
        say("A face that uses `face.has_art` gains one when art/ has a picture of its card's name.")
    for key, places in slots.items():
        use, slot = places[0].use, laid_out.game.slots.get(key)
        largest = max((place.rect for place in places), key=lambda rect: rect.width * rect.height)
        width, height = map(max, zip(*(pixels_needed(place.rect) for place in places), strict=True))
        filling = {"file": short_path(Path(use.file)), "stand-in": "the game's stand-in drawing"}
        names = [use.advised_file, *([f"art/{slot.file}"] if slot and slot.file else [])]
        rows = [
            ("shows", use.brief),
            (
                "size",
                f"up to {Size(largest.width, largest.height)}; {width} × {height} px at 300 dpi",
            ),
            ("used in", ", ".join(dict.fromkeys(place.component for place in places))),
            ("filled by", filling.get(use.filling, "a placeholder")),
            ("to fill it", "" if use.filling == "file" else "add " + " or ".join(names)),
        ]
        show_table([(use.name,)])
        show_table((row for row in rows if row[1]), "  ")
    return 0
