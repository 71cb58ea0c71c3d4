"""Where the games, templates and assets that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the three folders inside the package; a checkout has them at its root.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

GAMES = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "assets" / "fonts"
PROFILE = _ROOT / "assets" / "profiles" / "ISOcoated_v2_300_bas.icc"
PREVIEW = _ROOT / "assets" / "preview"
EDIT = PREVIEW / "edit"
LANGUAGES = _ROOT / "assets" / "languages"
WEB = _ROOT / "assets" / "web"
ICONS = _ROOT / "assets" / "icons"
# A game's file here stands in for the stock template of its name, wherever that is used.
STOCK_COPIES = "templates/from-stock"
# Only with this beside it, since an older game may have a folder of that name for other things.
STOCK_COPIES_MARK = "stand-ins.txt"


def is_stock_copy(file: str | Path) -> bool:
    """One that is not on disk is a copy that the editor is trying out."""
    folder = Path(file).parent
    return folder.as_posix().lower().endswith(f"/{STOCK_COPIES}") and (
        (folder / STOCK_COPIES_MARK).is_file() or not Path(file).exists()
    )


def is_stock_or_copy(file: str | Path) -> bool:
    return Path(file).is_relative_to(TEMPLATES) or is_stock_copy(file)
