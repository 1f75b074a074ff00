"""Real Chromium against one real service. A console error or a breach of the policy fails the test."""

import os
import shutil
import uuid
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.service import PASSWORD, running

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True}

# Chromium reports most breaches on the console by itself; this covers the rest.
REPORT_BREACHES = """document.addEventListener("securitypolicyviolation",
    (breach) => console.error(`CSP: ${breach.violatedDirective} ${breach.blockedURI}`))"""

expect.set_options(timeout=20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Under xdist they all go to one worker, which is what lets them share one service."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.fixture(scope="session")
def chromium():
    if found := shutil.which(os.environ.get("FELTBOOK_CHROMIUM") or "chromium"):
        return found
    reason = "there is no `chromium` on PATH, and FELTBOOK_CHROMIUM names none"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture(scope="session")
def service(chromium):
    """New accounts are on the free plan, as they are by default."""
    with running(FELTBOOK_DEFAULT_PLAN="free") as started:
        yield started


@pytest.fixture
def browser(chromium):
    """One for each test: Playwright runs an event loop, beside which Django refuses other tests' queries."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def console_errors():
    """A test that provokes an error on purpose asserts on this list, then clears it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_page(service, browser, console_errors):
    """Opens a page in a profile of its own: a phone, in English, unless the options say otherwise."""

    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} ({message.location['url']})")

    def make(**options):
        usual = {"locale": "en-US", "timezone_id": "America/Sao_Paulo", **PHONE}
        permissions = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(base_url=service.url, permissions=permissions, **usual | options)
        context.add_init_script(REPORT_BREACHES)
        context.on("console", note)
        context.on("weberror", lambda failure: console_errors.append(str(failure.error)))
        return context.new_page()

    return make


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def sign_in(service):
    """Signs a page in to a new account on `plan`. Returns an API client of that account, to set the scene."""

    def enter(page, plan="free"):
        email = f"{uuid.uuid4().hex[:12]}@example.com"
        client = service.sign_up(email)
        if plan != "free":
            service.run("set_plan", email, plan)
        page.goto("/account/sign-in/")
        page.fill("[name=email]", email)
        page.fill("[name=password]", PASSWORD)
        page.press("[name=password]", "Enter")
        page.wait_for_url("/")
        return client

    return enter
