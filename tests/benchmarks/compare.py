"""Runs make-print and Typst on the same jobs, in turn, as whole processes. Linux only.

Each row is printed as it is finished. make-print starts every run with an empty cache, but for the
rows that say "again", where one word has been changed since the run before.
"""

import argparse
import compileall
import contextlib
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from workload import write_art, write_book, write_cards, write_painted

import make_print
from make_print.resources.bundled import FONTS

HERE = Path(__file__).parent
MAKE_PRINT = [sys.executable, "-m", "make_print"]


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


def game(kind, size, folder):
    """The benchmark's own template. Gives make-print's arguments, as the next two do."""
    prepare(folder, kind, size)
    return [folder, "--only", kind, "--strict"]


def lone(kind, size, folder):
    """The same words and pictures, with the stock design."""
    prepare(folder, kind, size)
    for name in ("game.yaml", "theme.yaml"):
        (folder / name).unlink()
    shutil.rmtree(folder / "templates")
    if kind == "book":
        return [folder / "book.md"]
    return [shutil.copy(folder / "data" / "cards.csv", folder)]


def painted(suffix, folder):
    write_painted(folder, suffix)
    source = (HERE / "painted.typ").read_text()
    (folder / ".peer.typ").write_text(f'#let suffix = "{suffix}"\n{source}')
    return [folder / "cards.csv"]


BUILDS = {
    "painted-png": ("54 cards with 3-megapixel PNGs", partial(painted, "png")),
    "painted-jpeg": ("54 cards with 12-megapixel JPEGs", partial(painted, "jpg")),
    "cards-540": ("540 cards", partial(game, "cards", 540)),
    "stock-540": ("540 cards, stock face", partial(lone, "cards", 540)),
    "cards-5400": ("5,400 cards", partial(game, "cards", 5400)),
    "stock-5400": ("5,400 cards, stock face", partial(lone, "cards", 5400)),
    "book-10000": ("10,000 words", partial(game, "book", 10_000)),
    "book-100000": ("100,000 words", partial(game, "book", 100_000)),
    "lone-100000": ("100,000 words, as a lone file", partial(lone, "book", 100_000)),
}
JOBS = (*BUILDS, "help", "to-png")


def seconds(command):
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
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
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        peak = max(peak, held(process.pid))
        time.sleep(0.005)
    return peak / 1024


def print_row(label, *measures):
    """Each measure is our figure, the other's if there is one, and the decimals to show."""
    cells = (
        f"{a:.{n}f} / {b:.{n}f} = **{a / b:.2f}**" if b else f"{a:.{n}f}" for a, b, n in measures
    )
    print(f"| {label} | {' | '.join(cells)} |{' |' * (3 - len(measures))}", flush=True)


def start_afresh(scratch, asked):
    for name in ("out",) if asked.keep_cache else ("out", "cache"):
        shutil.rmtree(scratch / name, ignore_errors=True)


def change_a_word(table):
    head, first, rest = table.read_text().split("\n", 2)
    first = first.replace("Draw", "Take") if "Draw" in first else first.replace("Take", "Draw")
    table.write_text("\n".join((head, first, rest)))


def compare_builds(job, scratch, asked):
    (label, write), folder = BUILDS[job], scratch / "game"
    ours = [*MAKE_PRINT, *write(folder), "--out", scratch / "out"]
    theirs = [sys.executable, HERE / "run_typst.py", folder / ".peer.typ", FONTS / "alegreya"]
    labels = [label, f"{label}, again"] if job.startswith("painted") else [label]

    def one_round(measure):
        """Typst keeps nothing between runs, so one of its runs serves both rows."""
        start_afresh(scratch, asked)
        figures = [measure(ours)]
        if labels[1:]:
            change_a_word(folder / "cards.csv")
            figures.append(measure(ours))
        return [*figures, measure(theirs)]

    rounds = [one_round(seconds) for _ in range(asked.runs)]
    *times, their_time = map(statistics.median, zip(*rounds, strict=True))
    *peaks, their_peak = one_round(mebibytes)
    size = max(file.stat().st_size for file in scratch.glob("out/*/*.pdf"))
    sizes = (size / 1e6, (folder / ".peer.pdf").stat().st_size / 1e6, 2)
    for label, taken, peak in zip(labels, times, peaks, strict=True):
        print_row(label, (taken, their_time, 2), (peak, their_peak, 0), sizes)


def compare_exports(scratch, asked):
    prepare(folder := scratch / "game", "cards", 540)
    ours = [*MAKE_PRINT, "export", folder, "--only", "cards", "--for", "png"]
    ours += ["--out", scratch / "out"]
    commands = [ours]
    if asked.against:
        commands.append(["env", f"PYTHONPATH={asked.against / 'generator'}", *ours])

    def afresh(measure, command):
        start_afresh(scratch, asked)
        return measure(command)

    # It is slow, so it gets a third of the runs.
    rounds = [[afresh(seconds, each) for each in commands] for _ in range(-(-asked.runs // 3))]
    taken, other, *_ = *map(statistics.median, zip(*rounds, strict=True)), None
    label = "540 cards to PNG" + (", beside the other checkout" if other else "")
    print_row(label, (taken, other, 1), (afresh(mebibytes, ours), None, 0))


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"all, or some of {', '.join(JOBS)}")
    parser.add_argument("--runs", type=int, default=9, help="how many to take the median of")
    parser.add_argument("--keep-cache", action="store_true", help="do not empty it between runs")
    parser.add_argument("--against", type=Path, help="another checkout, to time `to-png` beside")
    asked = parser.parse_args()
    if unknown := [job for job in asked.jobs if job not in JOBS]:
        parser.error(f"there is no job {unknown[0]}; choose from {', '.join(JOBS)}")
    if asked.against and not (asked.against / "generator" / "make_print").is_dir():
        parser.error(f"{asked.against} is not a checkout of make-print")
    if asked.runs < 1:
        parser.error("--runs must be 1 or more")
    return asked


def main():
    asked = arguments()
    # pip does this on installing a wheel, but not for a clone.
    compileall.compile_dir(Path(make_print.__file__).parent, quiet=1)
    if asked.against:
        compileall.compile_dir(asked.against / "generator", quiet=1)
    print("| Job | Seconds: ours / Typst | Peak MiB | PDF, MB |\n| --- | --- | --- | --- |")
    for job in asked.jobs or JOBS:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["MAKE_PRINT_CACHE"] = f"{scratch}/cache"
            os.environ["MAKE_PRINT_SETTINGS"] = f"{scratch}/settings.json"
            if job == "help":
                times = [seconds([*MAKE_PRINT, "--help"]) for _ in range(11)]
                print_row("`--help`", (statistics.median(times), None, 2))
            elif job == "to-png":
                compare_exports(Path(scratch), asked)
            else:
                compare_builds(job, Path(scratch), asked)


if __name__ == "__main__":
    main()
