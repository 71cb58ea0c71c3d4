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
EDIT = _ROOT / "assets" / "edit"
LANGUAGES = _ROOT / "assets" / "languages"
WEB = _ROOT / "assets" / "web"
ICONS = _ROOT / "assets" / "icons"
