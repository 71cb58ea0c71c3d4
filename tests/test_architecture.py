import ast
import re
from collections import Counter
from functools import cache

from support import REPOSITORY

PACKAGE = REPOSITORY / "generator" / "make_print"
GUIDE = REPOSITORY / "docs" / "architecture.md"
# Each stage, and those that it may import besides `model`.
STAGES = {
    "model": set(),
    "resources": set(),
    "load": {"resources"},
    "compose": {"resources", "load"},
    "layout": {"resources"},
    "impose": set(),
    "render": {"resources"},
    "components": {"resources", "load", "compose", "layout", "impose"},
    "reflow": {"resources", "layout", "render", "components"},
    "export": {"resources", "load", "layout", "impose", "render", "components", "reflow"},
    "network": {"resources", "load"},
    "run": {"resources", "load", "export", "compose", "impose", "render", "components", "network"},
    "preview": {"resources", "load", "compose", "impose", "render", "components", "export", "run"},
    "edit": {
        "resources",
        "load",
        "compose",
        "layout",
        "impose",
        "render",
        "components",
        "export",
        "network",
        "run",
        "preview",
    },
    "cli": {"edit", "preview", "resources", "load", "layout", "components", "run", "network"},
}


@cache
def nodes_in(path):
    return [*ast.walk(ast.parse(path.read_text("utf-8")))]


def imports(path):
    for node in nodes_in(path):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_point_one_way():
    for path in PACKAGE.glob("*/**/*.py"):
        stage = path.relative_to(PACKAGE).parts[0]
        used = {name.split(".")[1] for name in imports(path) if name.startswith("make_print.")}
        assert used <= STAGES[stage] | {stage, "model"}, path


def test_one_module_touches_reportlab():
    users = [p.name for p in PACKAGE.rglob("*.py") if any("reportlab" in n for n in imports(p))]
    assert users == ["pdf_file.py"]


def test_one_package_can_use_the_network():
    clients = ("socket", "ssl", "http.client", "urllib.request", "urllib3", "requests", "httpx")
    for path in PACKAGE.rglob("*.py"):
        names = {*imports(path)}
        for node in nodes_in(path):
            if isinstance(node, ast.ImportFrom):
                names |= {f"{node.module}.{alias.name}" for alias in node.names}
        assert path.parent.name == "network" or names.isdisjoint(clients), path


def test_the_package_knows_no_game():
    words = ("thalia", "hexagram", "hakke", "technolust", "ganakagok", "actant")
    for path in PACKAGE.rglob("*.py"):
        assert not [word for word in words if word in path.read_text("utf-8").lower()], path


def nodes_of(kinds):
    for path in PACKAGE.rglob("*.py"):
        yield from ((path.name, node) for node in nodes_in(path) if isinstance(node, kinds))


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in nodes_of(ast.ClassDef))
    assert not [name for name, count in names.items() if count > 1]


def test_one_loop_goes_through_a_frames_items():
    loops = nodes_of((ast.For, ast.comprehension))
    assert {file for file, loop in loops if getattr(loop.iter, "attr", "") == "items"} == {
        "walk.py"
    }


def test_the_guide_names_no_file_that_is_gone():
    files = [f"/{path.relative_to(PACKAGE).as_posix()}" for path in PACKAGE.rglob("*.py")]
    named = re.findall(r"`([\w/]+\.py)`", GUIDE.read_text("utf-8"))
    elsewhere = [name for name in named if not any(f.endswith(f"/{name}") for f in files)]
    assert named and not [name for name in elsewhere if not (REPOSITORY / name).is_file()]


def test_the_guide_names_every_folder():
    lines = GUIDE.read_text("utf-8").splitlines()
    for folder in (path.parent for path in PACKAGE.glob("*/*/__init__.py")):
        rows = [line for line in lines if line.startswith(f"| `{folder.parent.name}` |")]
        assert any(f"`{folder.name}/`" in row for row in rows), folder
