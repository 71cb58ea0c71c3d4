"""Times a key until the card's new proof is on the page, in Chromium.

python tests/benchmarks/edit_latency.py
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from workload import write_art, write_cards

from make_print.resources.bundled import GAMES

sys.path.append(str(Path(__file__).parent.parent))
from browsing import Tab, start_chromium

# Gives the time from the next key until the enlarged card's picture is replaced.
WATCH = """const face = document.querySelector("#large .face");
window.shown = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
  const hasPicture = (change) => [...change.addedNodes].some((node) => node.tagName === "IMG");
  new MutationObserver((changes) => changes.some(hasPicture) && done(performance.now() - timeStamp))
    .observe(face, { childList: true });
}, { once: true, capture: true }))"""


def latency(tab, source, component, down):
    command = [sys.executable, "-m", "make_print", "edit", source, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            tab.driver.get(f"{server.stdout.readline().split()[2]}#{component}")
            tab.click("figure .face")
            tab.until(lambda: tab.find("#large img", every=True))
            tab.drag(tab.point_on("#large .face", 0.5, down))
            time.sleep(2)
            times = []
            for letter in "abcdefghijklmnopqrst":
                tab.run(WATCH)
                tab.press(letter)
                times.append(tab.run("return window.shown"))
                time.sleep(0.1)
        finally:
            server.terminate()
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def main():
    with tempfile.TemporaryDirectory() as scratch, start_chromium() as browser:
        os.environ["MAKE_PRINT_CACHE"] = f"{scratch}/cache"
        tab = Tab(browser)
        tab.resize(1440, 900)
        masks = shutil.copytree(GAMES / "house-of-masks", Path(scratch, "masks"))
        cases = {"A Goal card": (masks, "goals", 0.75)}
        for count in (54, 540):
            write_art(Path(scratch, str(count), "art"))
            write_cards(table := Path(scratch, str(count), "cards.csv"), count)
            cases[f"One stock card in {count}"] = (table, "cards", 0.75)
        for name, case in cases.items():
            print(f"{name}: {latency(tab, *case)}")


if __name__ == "__main__":
    main()
