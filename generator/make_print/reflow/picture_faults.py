"""The faults of paper that a screen shares: those of what it shows as a picture."""

from collections.abc import Iterator
from dataclasses import replace

from make_print.model.diagnostic import Diagnostic, Place, Severity
from make_print.model.frame import Frame, Note, Overflow, Placed


def faults_in(frame: Frame, place: Place | None) -> Iterator[Diagnostic]:
    """Its text is still there to be read out, so none is more than a warning."""
    for item in frame.items:
        if type(item) is Placed and (item.frame.embedded or not item.frame.drawing):
            yield from faults_in(item.frame, place)
        elif type(item) is Note and isinstance(about := item.about, Overflow):
            yield Diagnostic(
                "warning", f"{about.what} of this picture {about.problem}", place, about.hint
            )
        elif type(item) is Note and isinstance(about, Diagnostic):
            severity: Severity = "note" if about.severity == "note" else "warning"
            yield replace(about, severity=severity, place=about.place or place)


def undescribed_at(place: Place | None) -> Diagnostic:
    message = "this picture has no description, so it is lost on someone who cannot see it"
    hint = 'give it alt="…", its slot a `brief`, or in Markdown write ![a description](…)'
    return Diagnostic("warning", message, place, hint, ("alt", place))
