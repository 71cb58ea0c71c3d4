"""Counting, building and exporting, as the commands do them. Each runs in a process of its own."""

import contextlib
import hashlib
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from make_print.components.printing.outputs import Output
from make_print.components.typesetter import Progress
from make_print.edit.printing.sheets import FileOnPaper, on_paper, sheet_count
from make_print.edit.printing.words import in_form_words
from make_print.edit.saving import Rewrite
from make_print.model.diagnostic import Diagnostic, Report, UsageError
from make_print.preview.messages import FaultSite, messages
from make_print.preview.proofs import Choice, Proofs
from make_print.preview.session import Session
from make_print.run.build import Result, plan_build, write_planned
from make_print.run.export import ExportOptions, export_showing
from make_print.run.lay_out import lay_out
from make_print.run.options import Options
from make_print.run.records.printed import record_printed


class WrittenFile(NamedTuple):
    path: Path
    digest: bytes


class TaskOutcome(NamedTuple):
    # For the page.
    shown: dict[str, Any]
    # By their names within the output folder.
    written: tuple[tuple[str, WrittenFile], ...] = ()
    folders_read: frozenset[Path] = frozenset()
    # Changes to the game's own files, which the editor saves so that they can be undone.
    unsaved: tuple[tuple[Path, Rewrite], ...] = ()


def count(source: str | Path, options: Options, progress: Progress) -> TaskOutcome:
    """A game with errors is counted as a draft, if one can be made."""
    report = Report()
    counted = _counted(source, options, report, progress)
    faults = _faults(source, options, report.diagnostics)
    if not counted:
        counted = _counted(source, replace(options, draft=True, changed=False), Report(), progress)
        if counted and options.changed:
            counted.shown["remarks"] = ["A draft has every card, and not only those that changed."]
    counted = counted or TaskOutcome({})
    return counted._replace(shown=counted.shown | faults)


def _counted(
    source: str | Path, options: Options, report: Report, progress: Progress
) -> TaskOutcome | None:
    if not (plan := plan_build(source, options, report, progress)):
        return None
    files = [*map(on_paper, plan.outputs)]
    if report.error_count:
        return None
    shown = sheet_count(files, plan.laid_out, options.changed)
    shown |= {"isDraft": options.draft, "remarks": [*map(in_form_words, plan.remarks)]}
    return TaskOutcome(shown, (), frozenset(plan.laid_out.game.folder.visited))


def build(source: str | Path, options: Options, progress: Progress) -> TaskOutcome:
    report, files = Report(), list[FileOnPaper]()
    if not (plan := plan_build(source, options, report, progress)):
        return TaskOutcome(_faults(source, options, report.diagnostics))

    def noted() -> Iterator[Output]:
        for output in plan.outputs:
            files.append(on_paper(output))
            yield output

    result = write_planned(plan._replace(outputs=noted()), options, report, progress)
    if not result.ok:
        return TaskOutcome(_faults(source, options, result.diagnostics))
    shown = sheet_count(files, plan.laid_out, options.changed)
    return _made(source, options, result, Path(plan.laid_out.game.name), shown)


def export(
    wanted: ExportOptions, source: str | Path, options: Options, progress: Progress
) -> TaskOutcome:
    result = export_showing(source, wanted, options, progress)
    if not result.ok:
        return TaskOutcome(_faults(source, options, result.diagnostics))
    holding = Counter(file.holds for file in result.files)
    within, told = Path(result.remarks[0]), replace(result, remarks=result.remarks[1:])
    return _made(source, options, told, within, {"holding": [*holding.items()]})


def record(source: str | Path, options: Options, progress: Progress) -> TaskOutcome:
    report, unsaved = Report(), list[tuple[Path, Rewrite]]()

    def keep(path: Path, data: bytes) -> None:
        unsaved.append((path, Rewrite(path.read_bytes() if path.exists() else None, data)))

    laid_out = lay_out(source, options, report, progress)
    is_done = bool(laid_out and not report.error_count and record_printed(laid_out, report, keep))
    shown = {"isRecorded": is_done} | _faults(source, options, report.diagnostics)
    return TaskOutcome(shown, unsaved=tuple(unsaved))


def _made(
    source: str | Path, options: Options, result: Result, within: Path, shown: dict[str, Any]
) -> TaskOutcome:
    folder, written = Path(options.out, within), []
    for file in result.files:
        digest = hashlib.sha256(file.path.read_bytes()).digest()
        name = file.path.relative_to(folder).as_posix()
        written.append((name, WrittenFile(file.path.absolute(), digest)))
    told = {
        "folder": os.path.abspath(folder),
        "zip": "-".join([*within.parts, *["draft"] * options.draft]) + ".zip",
        "isDraft": options.draft,
        "remarks": [*map(in_form_words, result.remarks)],
    }
    return TaskOutcome(shown | told | _faults(source, options, result.diagnostics), tuple(written))


def _faults(source: str | Path, options: Options, found: Sequence[Diagnostic]) -> dict[str, Any]:
    has_errors = any(each.severity == "error" for each in found)
    shown = messages(found, _sites(source, options) if has_errors else ())
    # The proofs have no use for notes, but here they say what was left out, or kept aside.
    notes = (each for each in found if each.severity == "note")
    shown["notes"] = [{"message": each.message, "hint": each.hint} for each in notes]
    for each in (*shown["diagnostics"], *shown["notes"]):
        each.update(message=in_form_words(each["message"]), hint=in_form_words(each["hint"]))
    return shown


def _sites(source: str | Path, options: Options) -> list[FaultSite]:
    """Only proofs know which card or page a fault is on."""
    with contextlib.suppress(UsageError):
        proofs = Proofs(Session(source, replace(options, draft=False)))
        names = [each["name"] for each in proofs.view(Choice())["components"]]
        game = proofs.session.game
        names = [name for name in names if not game or name in game.components]
        views = (proofs.shown(Choice(name)) for name in names)
        return [site for view in views if view for site in view[0].sites]
    return []
