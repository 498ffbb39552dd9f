"""Chromium against `clinsafe serve`, as a person uses it.

With CLINSAFE_SCREENSHOTS set to a folder, each page is photographed there.
"""

import os
import re
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.authenticator import PASSWORD, code
from tests.endpoint import until
from tests.journeys.conftest import clinsafe, used_once  # noqa: F401

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "best-practice"], "resultTypes": ["violations"]}
_TABLET, _DESK = {"width": 768, "height": 1024}, {"width": 1280, "height": 860}
# The limits only end a test that would hang.
expect.set_options(timeout=90_000)


class Person:
    def __init__(self, browser, origin):
        self.origin, self.faults = origin, []
        self.page = browser.new_context(base_url=origin, viewport=_DESK).new_page()
        self.page.set_default_timeout(90_000)
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        self.page.on("dialog", lambda dialog: (self.faults.append("a script ran"), dialog.dismiss()))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        self.page.on("response", self._note)

    def _note(self, response):
        is_lost_asset = "/static/" in response.url and response.status >= 400
        if response.status >= 500 or is_lost_asset or not response.url.startswith((self.origin, "data:")):
            self.faults.append(response.url)

    def enrol(self, link, name=None):
        self.page.goto(link)
        self.looks_at("welcome")
        self.key = self.page.locator("#key").inner_text()
        self.fills({"User name": name} if name else {})
        self.fills({"New password": PASSWORD, "The same again": PASSWORD, "Code": code(self.key)})
        self.presses("Save and sign in")
        self.sees("Sign out")
        return self

    def fills(self, fields):
        for label, value in fields.items():
            field = self.page.get_by_label(label, exact=True)
            is_list = field.evaluate("field => field.tagName") == "SELECT"
            field.select_option(value) if is_list else field.fill(value)

    def presses(self, name):
        self.page.get_by_role("button", name=name).click()

    def follows(self, *names):
        for name in names:
            self.page.get_by_role("link", name=name, exact=True).first.click()
            self.page.wait_for_load_state()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def downloads(self, name):
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=name).first.click()
        return download.value.path().read_bytes()

    def looks_at(self, name):
        """The page meets WCAG 2.1 AA as far as a program can tell, and fits a tablet."""
        self.page.wait_for_load_state()
        for size in (_TABLET, _DESK):
            self.page.set_viewport_size(size)
            assert self.page.evaluate("document.documentElement.scrollWidth") <= size["width"], name
            if folder := os.environ.get("CLINSAFE_SCREENSHOTS"):
                self.page.screenshot(path=Path(folder, f"{name}-{size['width']}.png"), full_page=True)
        found = Axe().run(self.page, options=_WCAG)
        assert not found.violations_count, found.generate_report()


@pytest.fixture
def browser():
    """One for each test, because Django refuses its database to a thread where Playwright's loop is running."""
    path = shutil.which("chromium")
    assert path, "These tests need chromium on the PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def open_up(clinsafe, browser):  # noqa: F811
    """Gives a server's administrator, and then one person for each link."""
    people = []

    def enrolled(server, link=None):
        people.append(person := Person(browser, server.origin))
        if link:
            return person.enrol(link)
        printed = until(lambda: re.search(r"http\S+/welcome/\w+/", (clinsafe.folder / "server.log").read_text()))
        person.link = printed[0]
        return person.enrol(person.link, "ada")

    yield enrolled
    assert [fault for person in people for fault in person.faults] == []
