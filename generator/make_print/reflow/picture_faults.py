"""The faults of paper that a screen shares: those of what it shows as a picture."""

from dataclasses import replace

from make_print.model.diagnostic import Diagnostic, Place, Severity
from make_print.model.frame import Frame, Note, Overflow, Placed
from make_print.model.walk import Walk


def faults_in(frame: Frame, place: Place | None) -> list[Diagnostic]:
    """Its text is still there to be read out, so none is more than a warning."""
    found: list[Diagnostic] = []
    _PictureFaults(place).items(frame, found)
    return found


class _PictureFaults(Walk[list[Diagnostic], None]):
    def __init__(self, place: Place | None) -> None:
        self._place = place

    def placed(self, item: Placed, found: list[Diagnostic]) -> None:
        if item.frame.embedded or not item.frame.drawing:
            self.items(item.frame, found)

    def unprinted(self, item: object, found: list[Diagnostic]) -> None:
        about = item.about if isinstance(item, Note) else None
        if isinstance(about, Overflow):
            message = f"{about.what} of this picture {about.problem}"
            found.append(Diagnostic("warning", message, self._place, about.hint))
        elif isinstance(about, Diagnostic):
            severity: Severity = "note" if about.severity == "note" else "warning"
            found.append(replace(about, severity=severity, place=about.place or self._place))

    text = shape = picture = unprinted


def undescribed_at(place: Place | None) -> Diagnostic:
    message = "this picture has no description, so it is lost on someone who cannot see it"
    hint = 'give it alt="…", its slot a `brief`, or in Markdown write ![a description](…)'
    return Diagnostic("warning", message, place, hint, ("alt", place))
