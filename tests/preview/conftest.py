import shutil
import threading

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from make_print import Options
from make_print.preview.proofs import Proofs
from make_print.preview.server import PreviewServer
from make_print.preview.session import Session


@pytest.fixture
def serve(desk):
    servers = []

    def start(files, source="", port=0, **options):
        desk.write(files)
        servers.append(PreviewServer(Proofs(Session(desk.game / source, Options(**options))), port))
        threading.Thread(target=servers[-1].serve_forever, args=[0.02], daemon=True).start()
        return servers[-1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def chromium():
    if not (program := shutil.which("chromedriver")):
        pytest.skip("Chromium's driver is not on the path; .ci/run installs it")
    options = webdriver.ChromeOptions()
    for flag in (
        "headless",
        "no-sandbox",
        "disable-dev-shm-usage",
        "disable-background-networking",
    ):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(program)) as driver:
        yield driver


class Tab:
    """What a designer does, and sees."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def open(self, server, name=""):
        self.driver.get(f"{server.url}#{name}")
        self.until(lambda: self.find("#components a, #faults article", every=True))

    def until(self, condition):
        WebDriverWait(self.driver, 30, 0.03).until(lambda _: condition())

    def find(self, selector, every=False):
        find = self.driver.find_elements if every else self.driver.find_element
        return find("css selector", selector)

    def texts(self, selector):
        """Of those that can be seen."""
        script = """return [...document.querySelectorAll(arguments[0])]
          .filter((each) => each.checkVisibility()).map((each) => each.textContent)"""
        return self.run(script, selector)

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def type(self, selector, words):
        self.run("arguments[0].focus(); arguments[0].select()", self.find(selector))
        self.press(words)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    @property
    def focused(self):
        return self.run("const at = document.activeElement; return at.ariaLabel ?? at.id")


@pytest.fixture
def tab(serve, chromium):
    first = chromium.current_window_handle
    chromium.switch_to.new_window("tab")
    tab = Tab(chromium)
    tab.resize(1300, 800)
    yield tab
    chromium.close()
    chromium.switch_to.window(first)
