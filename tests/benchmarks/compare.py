"""Runs make-print and Typst on the same jobs, in turn, as whole processes. Linux only.

python tests/benchmarks/compare.py [RUNS]
"""

import compileall
import contextlib
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from workload import write_art, write_book, write_cards

import make_print
from make_print.resources.bundled import FONTS

HERE = Path(__file__).parent
MAKE_PRINT = [sys.executable, "-m", "make_print"]
JOBS = [("cards", 540), ("cards", 5400), ("book", 10_000), ("book", 100_000)]


def as_typst(markdown):
    """Enough for the workload. It is done beforehand, so Typst is not charged for it."""
    text = re.sub(r"(?m)^#+", lambda marks: "=" * len(marks[0]), markdown)
    text = "*".join(part.replace("*", "_") for part in text.split("**"))
    text = re.sub(r"(?m)^> (.*)", r"#quote(block: true)[\1]", text)

    def table(rows):
        cells = [f"[{cell.strip()}]" for cell in rows[0].split("|") if cell.strip(" -\n")]
        return f"#table(columns: 3, table.header({', '.join(cells[:3])}), {', '.join(cells[3:])})\n"

    return re.sub(r"(?m)(?:^\|.*\n)+", table, text)


def prepare(folder, kind, size):
    shutil.copytree(HERE / "game", folder)
    source = (HERE / f"{kind}.typ").read_text()
    if kind == "cards":
        (folder / "data").mkdir()
        write_art(folder / "art")
        write_cards(folder / "data" / "cards.csv", size)
    else:
        write_book(folder / "book.md", size)
        source += as_typst((folder / "book.md").read_text())
    # Hidden, so that make-print has no note to give of a file that it passes over.
    (folder / ".peer.typ").write_text(source)


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def held(pid):
    """Kilobytes in use by a process and its children, with shared pages counted once."""
    with contextlib.suppress(OSError, TypeError):
        own = int(re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(map(held, children))
    return 0


def mebibytes(command):
    """In a run of its own, since watching slows it."""
    process, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        peak = max(peak, held(process.pid))
        time.sleep(0.005)
    return peak / 1024


def compare(folder, kind, runs):
    out = folder.with_name("out")
    ours = [*MAKE_PRINT, folder, "--only", kind, "--strict", "--out", out]
    theirs = [sys.executable, HERE / "run_typst.py", folder / ".peer.typ", FONTS / "alegreya"]
    times = []
    for _ in range(runs):
        shutil.rmtree(out, ignore_errors=True)
        times.append((seconds(ours), seconds(theirs)))
    files = (out / folder.name / f"{kind}.pdf", folder / ".peer.pdf")
    return (
        [statistics.median(column) for column in zip(*times, strict=True)],
        [mebibytes(ours), mebibytes(theirs)],
        [file.stat().st_size / 1e6 for file in files],
    )


def main(runs=9):
    # pip does this on installing a wheel, but not for a clone.
    compileall.compile_dir(Path(make_print.__file__).parent, quiet=1)
    print("| Job | Seconds: ours / Typst | Peak MiB | PDF, MB |\n| --- | --- | --- | --- |")
    for kind, size in JOBS:
        with tempfile.TemporaryDirectory() as scratch:
            prepare(folder := Path(scratch, "game"), kind, size)
            pairs = zip(compare(folder, kind, int(runs)), (2, 0, 2), strict=True)
        cells = (f"{a:.{n}f} / {b:.{n}f} = **{a / b:.2f}**" for (a, b), n in pairs)
        print(f"| {size:,} {'cards' if kind == 'cards' else 'words'} | {' | '.join(cells)} |")
    helping = statistics.median(seconds([*MAKE_PRINT, "--help"]) for _ in range(11))
    print(f"\n--help: {helping:.2f} s")
    with tempfile.TemporaryDirectory() as scratch:
        prepare(folder := Path(scratch, "game"), "cards", 540)
        export = [*MAKE_PRINT, "export", folder, "--only", "cards", "--for", "png", "--out"]
        taken, peak = seconds([*export, f"{scratch}/a"]), mebibytes([*export, f"{scratch}/b"])
    print(f"540 cards to PNG: {taken:.1f} s, {peak:.0f} MiB")


if __name__ == "__main__":
    main(*sys.argv[1:])
