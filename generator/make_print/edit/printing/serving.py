"""Serves the files that a job wrote, just as it wrote them, and no others."""

import contextlib
import hashlib
import io
import zipfile
from http import HTTPStatus
from urllib.parse import quote

from make_print.edit.printing.jobs import jobs_of
from make_print.edit.printing.tasks import WrittenFile
from make_print.edit.request import Editor
from make_print.preview.proofs import NoDownloadError

MADE = "/made/"


def made_file(editor: Editor, path: str) -> tuple[bytes, str, dict[str, str]]:
    """The bytes, media type and headers of `/made/JOB/NAME`, which is a PDF or the job's zip."""
    job_name, _, name = path.removeprefix(MADE).partition("/")
    job = jobs_of(editor).get(job_name)
    shown, written = (
        (job.outcome.shown, dict(job.outcome.written)) if job and job.outcome else ({}, {})
    )
    if written and name == shown["zip"]:
        return _zipped(written), "application/zip", _named("attachment", name)
    # An exported page or drawing must not run as if it were the editor's own.
    if name not in written or not name.endswith(".pdf"):
        raise NoDownloadError("that is not one of the files that were made; make them again")
    saved_as = name.removesuffix(".pdf") + "-draft" * shown["isDraft"] + ".pdf"
    return _as_written(written[name]), "application/pdf", _named("inline", saved_as)


def _named(way: str, name: str) -> dict[str, str]:
    return {"Content-Disposition": f"{way}; filename*=UTF-8''{quote(name, safe='')}"}


def _as_written(file: WrittenFile) -> bytes:
    with contextlib.suppress(OSError):
        if hashlib.sha256(data := file.path.read_bytes()).digest() == file.digest:
            return data
    message = f"{file.path.name} has been replaced or removed since it was made; make it again"
    raise NoDownloadError(message, HTTPStatus.GONE)


def _zipped(written: dict[str, WrittenFile]) -> bytes:
    """PDFs and pictures are compressed already."""
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        for name, file in written.items():
            archive.writestr(name, _as_written(file))
    return whole.getvalue()
