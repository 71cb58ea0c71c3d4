"""Names what works only in a PDF on screen, which no export can hold."""

from make_print.components.printout import Made
from make_print.export.pictures import faces_of
from make_print.model.diagnostic import Diagnostic, Report, counted
from make_print.model.frame import Field, Link
from make_print.model.walk import find_all


def note_screen_only(made: Made, report: Report) -> None:
    faces = {id(face): face for _, face in faces_of(made)}.values()
    links = sum(len(find_all(face, Link)) for face in faces)
    fields = sum(len(find_all(face, Field)) for face in faces)
    if found := [counted(n, noun) for n, noun in ((links, "link"), (fields, "field")) if n]:
        name, place = made.component.name, made.component.place
        message = f"`{name}` has {' and '.join(found)}, which an export shows but cannot make work"
        report.add(Diagnostic("note", message, place, "for use on screen, share the built PDF"))
