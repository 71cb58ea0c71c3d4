"""Diagnostics as the page shows them, each with the cards or pages that it is about."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from make_print.load.files.source_line import source_line
from make_print.model.diagnostic import Diagnostic, Report
from make_print.model.frame import Frame, Placed

_MOST_MESSAGES, _MOST_TARGETS = 30, 200
# A page lies no deeper than this in the sheet that it is printed on.
_DEEPEST = 4


class FaultSite(NamedTuple):
    """Where a fault can be seen."""

    fault: Diagnostic
    component: str
    key: str
    label: str
    side: int = 0
    is_card: bool = False


def messages(faults: Sequence[Diagnostic], sites: Sequence[FaultSite]) -> dict[str, Any]:
    report = Report()
    for fault in faults:
        report.add(fault)
    found = [each for each in report.diagnostics if each.severity != "note"]
    errors = [each for each in found if each.severity == "error"]
    warnings = [each for each in found if each.severity != "error"]
    by_kind: dict[Hashable, dict[tuple[str, str], FaultSite]] = {}
    for site in sites:
        by_kind.setdefault(kind_of(site.fault), {}).setdefault((site.component, site.key), site)
    described = [
        _described(each)
        | {
            "severity": each.severity,
            "count": each.count,
            "targets": [*map(_target, [*by_kind.get(kind_of(each), {}).values()][:_MOST_TARGETS])],
        }
        for each in (*errors[:_MOST_MESSAGES], *warnings[:_MOST_MESSAGES])
    ]
    return {"diagnostics": described, "counts": {"error": len(errors), "warning": len(warnings)}}


def kind_of(fault: Diagnostic) -> Hashable:
    """Faults of one kind share a message."""
    return fault.cause or (fault.message, fault.place)


def frames_within(frame: Frame, depth: int = _DEEPEST) -> Iterator[Frame]:
    yield frame
    for item in frame.items if depth else ():
        if type(item) is Placed:
            yield from frames_within(item.frame, depth - 1)


def _target(site: FaultSite) -> dict[str, Any]:
    where = {"name": site.component, "key": site.key, "label": site.label, "side": site.side}
    return where | {"isCard": site.is_card, "own": _described(site.fault, with_source=False)}


def _described(fault: Diagnostic, with_source: bool = True) -> dict[str, Any]:
    place = fault.place
    return {
        "place": str(place) if place else "",
        "at": place and {"file": place.file, "line": place.line, "column": place.column},
        "message": fault.message,
        "source": source_line(place) if place and with_source else "",
        "hint": fault.hint,
    }
