"""Redraws the pictures of the preview and the editor, with Chromium: python docs/draw_preview.py"""

import io
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from make_print.resources.bundled import GAMES

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from browsing import Tab, start_chromium

WINDOW = {"width": 1400, "height": 860, "deviceScaleFactor": 1.25, "mobile": False}
IS_DRAWN = "return document.querySelector('img') && !document.querySelector('[aria-busy=true]')"


@contextmanager
def pictured(command: str, game: Path) -> Iterator[Tab]:
    """Saves the page as the block leaves it, under the command's name."""
    words = [sys.executable, "-m", "make_print", command, ".", "--no-open"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, cwd=game) as server:
        assert server.stdout
        try:
            with start_chromium() as driver:
                driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", WINDOW)
                driver.get(server.stdout.readline().split()[2])
                yield (tab := Tab(driver))
                time.sleep(2)
                tab.until(lambda: tab.run(IS_DRAWN))
                png = driver.get_screenshot_as_png()
        finally:
            server.terminate()
    file = Path(__file__).parent / "pictures" / f"{command}.jpg"
    Image.open(io.BytesIO(png)).convert("RGB").save(file, quality=80)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(shutil.copytree(GAMES / "house-of-masks", Path(folder, "masks")))
        with pictured("edit", game) as tab:
            tab.click("figure .face")
            tab.until(lambda: tab.find("#large img", every=True))
            tab.drag(tab.point_on("#large .face", 0.5, 0.75))
        goals, words = game / "data" / "goals.yaml", "The god-king"
        longer = "Every courtier has a theory, and will tell it at length. " * 7 + words
        goals.write_text(goals.read_text("utf-8").replace(words, longer, 1), "utf-8")
        with pictured("preview", game):
            pass


if __name__ == "__main__":
    main()
