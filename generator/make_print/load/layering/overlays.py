"""What is laid over a game as it is loaded."""

from pathlib import Path
from typing import NamedTuple

from make_print.load.files.folder import Folder, folded
from make_print.load.layering.layers import EDITIONS, TRANSLATIONS, FolderLayer
from make_print.model.diagnostic import UsageError, suggest
from make_print.model.writing.language import LANGUAGE_CODE, fallbacks, usual_spelling


class Overlays(NamedTuple):
    edition: str = ""
    language: str = ""
    large_print: bool = False

    def output_name(self, game: str) -> str:
        size = "large-print" if self.large_print else ""
        return "-".join(filter(None, (game, self.edition, self.language, size)))

    def game_of(self, output_name: str) -> str:
        return output_name.removesuffix(self.output_name("game").removeprefix("game"))

    @property
    def flags(self) -> str:
        """The options that ask for these, each after a space."""
        named = {"--edition": self.edition, "--language": self.language}
        quoted = (
            f' {flag} "{v}"' if " " in v else f" {flag} {v}" for flag, v in named.items() if v
        )
        return "".join(quoted)

    def as_named_in(self, folder: Folder) -> "Overlays":
        """With the edition spelt as its folder is, so that it has one output folder."""
        return self._replace(edition=self.edition and edition_named(self.edition, folder).name)

    def layers(self, folder: Folder) -> list[FolderLayer]:
        """An edition lies over the game's translation, which may be of a file that it replaces."""
        own = [FolderLayer(folder.base)]
        if self.edition:
            own.insert(0, FolderLayer(edition_named(self.edition, folder), "edition"))
        return [each for layer in own for each in translated(layer, self.language, folder)]


NO_OVERLAYS = Overlays()


def translated(layer: FolderLayer, language: str, folder: Folder) -> list[FolderLayer]:
    """With its folders for that language above it: `pt-BR`, then `pt`."""
    if not language:
        return [layer]
    held = _subfolders(folder.with_layers([layer]), TRANSLATIONS)
    paths = (p for code in fallbacks(language) for p in held if usual_spelling(p.name) == code)
    return [*(FolderLayer(path, "language", layer.is_inherited) for path in paths), layer]


def editions_of(folder: Folder) -> dict[str, Path]:
    own = folder.with_layers([FolderLayer(folder.base)])
    return {path.name: path for path in _subfolders(own, EDITIONS)}


def languages_of(folder: Folder) -> list[str]:
    """Those that any of its layers has a PO file or a folder for."""
    paths = (path for top in folder.tops(TRANSLATIONS) for path in folder.entries(top))
    names = (p.stem if p.suffix.lower() == ".po" else p.name * p.is_dir() for p in paths)
    return sorted({usual_spelling(name) for name in names if LANGUAGE_CODE.fullmatch(name)})


def edition_named(name: str, folder: Folder) -> Path:
    known = editions_of(folder)
    alike = {_loosely(each): path for each, path in known.items()} | known
    if found := alike.get(name) or alike.get(_loosely(name)):
        # This refuses a link that leads outside.
        folder.entries(found)
        return found
    hint = suggest(name, known) if known else f"an edition is a folder, like {EDITIONS}/deluxe/"
    is_plain = _loosely(name).replace("-", "").isalnum()
    if any(folder.find(f"{EDITIONS}/{name}{ending}") for ending in (".yaml", ".yml") if is_plain):
        hint = f"an edition is a folder, so move its settings to {EDITIONS}/{name}/game.yaml"
    if "/" in name or "\\" in name or not name.strip("."):
        last = name.replace("\\", "/").rstrip("/").rpartition("/")[2]
        hint = f"write --edition {last}" if last in known else hint
        raise UsageError(f"--edition: `{name}` is a path, and not the name of an edition", hint)
    raise UsageError(f"--edition: this game has no edition `{name}`", hint)


def _loosely(name: str) -> str:
    """So that `big-box` finds `Big Box` without quotes."""
    return folded(name).replace(" ", "-").replace("_", "-")


def _subfolders(folder: Folder, name: str) -> list[Path]:
    top = folder.find(name)
    return [path for path in folder.entries(top) if path.is_dir()] if top else []
