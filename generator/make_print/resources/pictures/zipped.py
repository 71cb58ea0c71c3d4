"""Pictures within a document or a workbook, by paths like `rules.docx/word/media/image1.png`."""

from pathlib import Path

from make_print.model.diagnostic import ContentError, Place

_ZIPPED_SUFFIXES = (".docx", ".xlsx", ".ods")
LARGEST_PART = 40 * 2**20


def is_zipped(path: Path) -> bool:
    return path.suffix.lower() in _ZIPPED_SUFFIXES and path.is_file()


def holder_of(path: Path) -> Path | None:
    """The document or workbook that the path leads into."""
    return next(filter(is_zipped, path.parents), None)


def read_file(path: Path) -> bytes:
    """An ordinary file, or one within another."""
    if not (holder := holder_of(path)):
        return path.read_bytes()
    import zipfile

    name, place = path.relative_to(holder).as_posix(), Place(str(holder))
    try:
        with zipfile.ZipFile(holder) as archive, archive.open(name) as part:
            data = part.read(LARGEST_PART + 1)
    except Exception:
        # Unpacking has no one exception for a damaged file.
        message = f"`{name}` is missing from this file, or is damaged"
        raise ContentError(message, "put the picture in again, and save the file", place) from None
    if len(data) > LARGEST_PART:
        message = f"`{name}` unpacks to more than the limit of {LARGEST_PART >> 20} MB"
        raise ContentError(message, "scale the picture down; 300 dpi is enough to print", place)
    return data
