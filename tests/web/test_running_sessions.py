from datetime import timedelta

from django.utils import timezone

from bankroll.models import RunningSession, Session
from tests.bankroll.books import cash, imported, only_bankroll, start
from tests.web.support import HTMX, text_of
from tests.web.test_bankroll import shown


def started(api, ago=timedelta(0), **fields):
    running = start(api, started_at=(timezone.now() - ago).isoformat(), **fields)
    return f"/sessions/running/{running['id']}/"


def test_a_session_is_started_once_and_finished_once(player):
    typed = {"kind": "tournament", "room": "Aurora", "currency": "BRL", "buy_in": "50", "fee": "5"}
    for _ in range(2):
        page = player.post("/sessions/start/", typed | {"idempotency_key": "one tap"})["Location"]
    player.post(page, shown(player.get(page)))
    assert "+R$90.00" in text_of(player.post(f"{page}finish/", {"prize": "200"}, follow=True))
    assert "already been finished" in text_of(player.post(f"{page}finish/", {"prize": "1"}, follow=True))
    assert player.post(page, {"amount": "5"}, headers=HTMX)["HX-Redirect"].startswith("/sessions/")
    assert (Session.objects.get().result_minor, RunningSession.objects.count()) == (9000, 0)


def test_a_rebuy_form_adds_one_however_often_it_is_sent(player, api):
    page = started(api)
    form = shown(player.get(page))
    for amount in ("100", "100,00"):
        assert "In play $200.00" in text_of(player.post(page, form | {"amount": amount}, follow=True))
    told = player.post(page, form | {"amount": "30"})
    assert "already recorded" in text_of(told)
    assert "In play $230.00" in text_of(player.post(page, shown(told), follow=True))
    assert "In play $130.00" in text_of(player.post(f"{page}rebuys/{form['rebuy_id']}/remove/", follow=True))


def test_a_correction_leaves_the_clock_where_it_was(player, api):
    page = started(api, timedelta(hours=2, minutes=5))
    RunningSession.objects.update(started_at=RunningSession.objects.get().started_at.replace(second=30))
    before = RunningSession.objects.get().started_at
    form = shown(player.get(f"{page}edit/")) | {
        "started_at": f"{before.astimezone(api.user.zone):%Y-%m-%dT%H:%M}"
    }
    assert "In play $80.00" in text_of(player.post(f"{page}edit/", form | {"buy_in": "80"}, follow=True))
    assert RunningSession.objects.get().started_at == before


def test_a_forgotten_session_asks_for_its_end(player, api):
    page = f"/sessions/running/{start(api, started_at='2025-03-10T20:00:00')['id']}/finish/"
    assert "Say when you stopped" in text_of(player.post(page, {"cash_out": "0"}))
    player.post(page, {"cash_out": "0", "ended_at": "2025-03-11T01:00"})
    assert (Session.objects.get().minutes, Session.objects.get().result_minor) == (300, -10000)


def test_pages_say_what_is_in_play_until_it_is_discarded(player, api):
    cash(api, cash_out="30")
    page, bankroll = started(api, buy_in="123"), f"/bankrolls/{only_bankroll(api)['id']}/"
    others = ["/sessions/", "/sessions/statistics/", "/sessions/limits/", "/bankrolls/", bankroll]
    assert all("$123.00" in text_of(player.get(each)) for each in others)
    assert "Largest drawdown $70.00" in text_of(player.get(bankroll))
    player.post(f"{page}discard/")
    assert not any("$123.00" in text_of(player.get(each)) for each in others)


def test_the_simulation_says_what_it_drew_on(player, user):
    for number in range(10):
        imported(user, number, "2025-03-01T10:00")
    page = text_of(player.get("/sessions/statistics/simulation/", {"horizon": 1}))
    assert "Logged sessions 0 Imported tournaments 10" in page
