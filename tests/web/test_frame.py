import re

import pytest
from django.test import Client

from accounts.entitlements import require
from accounts.plans import Feature
from core.models import Job, JobState
from scripts.catalogues import ROOT
from tests.bankroll.books import cash
from tests.tournaments.files import coin_hand, stars_summary, upload
from tests.web.support import HTMX, PORTUGUESE, text_of


def test_no_template_needs_what_the_policy_forbids(visitor):
    assert "unsafe" not in visitor.get("/")["Content-Security-Policy"]
    inline = re.compile(r"<style|<script(?![^>]*\bsrc=)|\s(style|on[a-z]+|hx-on[:\w-]*)=[\"']")
    templates = {path: re.sub(r"{%.*?%}", "", path.read_text()) for path in ROOT.glob("web/**/*.html")}
    assert [path.name for path, markup in templates.items() if inline.search(markup)] == []


def test_a_visitor_can_switch_language(visitor):
    page = visitor.post("/language/", {"language": "pt-br", "next": "/account/sign-in/"}, follow=True)
    assert "Esqueci a senha" in text_of(page)


def test_error_pages_are_ours_and_translated(db, monkeypatch):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False, headers=PORTUGUESE)
    assert "Não há nada aqui" in text_of(client.get("/nowhere/"), 404)
    assert "formulário expirou" in text_of(client.post("/language/"), 403)
    monkeypatch.setattr("web.views.home.render", lambda *_: 1 / 0)
    assert "Algo deu errado" in text_of(client.get("/"), 500)


def test_a_request_for_another_host_gets_a_page(visitor):
    assert "could not be read" in text_of(visitor.get("/", headers={"Host": "elsewhere.example"}), 400)


def test_a_refusal_that_no_form_catches_becomes_a_page(visitor, sign_up, monkeypatch):
    free = sign_up(plan="free").user
    monkeypatch.setattr("web.views.home.render", lambda *_: require(free, Feature.TOURNAMENT_ANALYSIS))
    assert "This needs the Pro plan" in text_of(visitor.get("/"), 403)


def test_private_pages_share_the_rate_of_the_api(player, settings):
    settings.THROTTLE, settings.RATES = True, settings.RATES | {"api": (1, 10**9)}
    assert "no-store" in player.get("/account/")["Cache-Control"]
    reply = player.get("/account/")
    assert "Too many attempts" in text_of(reply, 429)
    assert int(reply["Retry-After"]) > 0


@pytest.mark.parametrize(("state", "refresh"), [(JobState.RUNNING, None), (JobState.DONE, "true")])
def test_a_job_is_polled_until_it_ends(player, user, stranger, state, refresh):
    job = Job.objects.create(owner=user, kind="any", state=state, progress=0.25)
    reply = player.get(f"/jobs/{job.pk}/", headers=HTMX | PORTUGUESE)
    assert reply.get("HX-Refresh") == refresh
    assert (b'value="0.250"' in reply.content) == (refresh is None)
    player.force_login(stranger.user)
    assert player.post(f"/jobs/{job.pk}/cancel/").status_code == 404


def test_the_home_page_shows_a_players_latest_records(player, api, visitor):
    assert "with the curve and its drawdowns" in text_of(player.get("/"))
    upload(api, stars_summary(), coin_hand())
    cash(api, room="Clube Aurora")
    page = player.get("/")
    assert "Clube Aurora" in text_of(page)
    assert "+$8.70" in text_of(page)
    assert "Pending" in text_of(page)
    assert "no-store" in page["Cache-Control"]
    assert "8.70" not in text_of(visitor.get("/"))
