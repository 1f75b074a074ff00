import re

import pytest
from django.test import Client

from live.models import LiveGame
from live.selectors import colours_of
from tests.bankroll.books import SESSIONS, rows
from tests.live.nights import API, Night, new_group
from tests.settlement.nights import player as player_of
from tests.support import ok, refused
from tests.web.support import PORTUGUESE, text_of


def page(night, name=""):
    return f"/live/{night.first['id']}/{name and name + '/'}"


def tap(browser, night, **fields):
    return browser.post(page(night, "board"), fields, headers=PORTUGUESE).json()


@pytest.fixture
def cash(api):
    night = Night(api, buy_in="50", chip_value="0.01")
    night.seat("Ana", "Bia")
    return night


@pytest.fixture
def tournament(api):
    night = Night(api, kind="tournament", buy_in="50", bounty="10")
    night.seat("Ana", "Bia", "Caio")
    return night


def test_a_group_s_page_leads_to_a_night_of_that_group(api, player):
    group, _ = new_group(api), new_group(api, "Domingo")
    markup = player.get(f"/groups/{group}/").text
    assert f'href="/live/?group={group}"' in markup
    assert f'href="/groups/{group}/chips/"' in markup
    offered = text_of(player.get(f"/live/?group={group}"))
    assert ("Quinta" in offered, "Domingo" in offered) == (True, False)
    started = player.post(f"/live/?group={group}", {"kind": "cash", "currency": "JPY", "group": group})
    night = LiveGame.objects.get()
    assert (started["Location"], str(night.group_id), night.currency) == (f"/live/{night.pk}/", group, "JPY")


def test_settings_are_read_in_portuguese_and_a_fault_keeps_what_was_typed(player, cash):
    typed = {"title": "Sexta", "buy_in": "1.000", "rebuy": "25,505", "chip_value": "0,05"}
    refusal = player.post(page(cash, "settings"), typed, headers=PORTUGUESE)
    assert 'value="25,505"' in refusal.text
    assert cash["buy_in"] == "50.00"
    player.post(page(cash, "settings"), typed | {"rebuy": "25,50"}, headers=PORTUGUESE)
    assert [cash[name] for name in typed] == ["Sexta", "1000.00", "25.50", "0.05"]


@pytest.mark.parametrize("headers", [{}, PORTUGUESE])
def test_settings_that_are_saved_as_they_were_shown_change_nothing(api, player, headers):
    night = Night(api, currency="KWD", buy_in="1.250", rebuy="2000", chip_value="0.005")
    shown = dict(
        re.findall(
            r'name="(\w+)"\s+value="([^"]*)"', player.get(page(night, "settings"), headers=headers).text
        )
    )
    assert player.post(page(night, "settings"), shown, headers=headers).status_code == 302
    assert [night[name] for name in ("buy_in", "rebuy", "chip_value")] == ["1.250", "2000.000", "0.005"]


def test_payouts_must_add_up_and_can_go_back_to_those_suggested(player, tournament):
    def prizes(**typed):
        response = player.post(page(tournament, "payouts"), typed)
        return response.status_code, LiveGame.objects.get().payouts

    assert prizes(payout=["70", "20", ""]) == (200, [])
    assert prizes(payout=["70%", "30%", ""]) == (302, [700_000, 300_000])
    assert prizes(payout=["70", "30"], suggest="") == (302, [])


def test_levels_take_one_length_but_for_the_breaks(player, tournament):
    typed = {"minutes": ["9", "5"], "small_blind": ["500", ""], "big_blind": ["1.000", ""], "ante": ["", ""]}
    player.post(page(tournament, "blinds"), typed | {"every": "20"}, headers=PORTUGUESE)
    assert LiveGame.objects.get().levels == [[20, 500, 1000, 0], [5, 0, 0, 0]]
    assert "Level 1 needs" in text_of(
        player.post(page(tournament, "blinds"), typed | {"big_blind": ["5", ""]})
    )


def test_a_chip_set_refuses_twin_colours_and_redraws_the_night(api, player):
    night = Night(api, group=(group := new_group(api)))
    version = re.search(r'data-version="([^"]+)"', player.get(page(night)).text)[1]
    chips = f"/groups/{group}/chips/"
    assert "same name" in text_of(player.post(chips, {"colour": ["Azul", "azul"], "chips": ["5", "25"]}))
    assert player.get(page(night, "board"), {"version": version}).json()["board"] is None
    player.post(chips, {"colour": ["Azul", "Preta", ""], "chips": ["5", "1.000", ""]}, headers=PORTUGUESE)
    assert colours_of(group) == {"Azul": 5, "Preta": 1000}
    assert "Preta" in player.get(page(night, "board"), {"version": version}).json()["board"]


def test_a_tap_counts_once_at_the_amount_that_its_phone_showed(player, cash):
    ok(cash.change(buy_in="200"))
    for _ in range(2):
        tap(player, cash, kind="rebuy", player="Ana", key="one", usual_minor="5000")
    tap(player, cash, kind="rebuy", player="Bia", key="two", usual_minor="5000", amount="12,50")
    tap(player, cash, kind="rebuy", player="Bia", key="three", usual_minor="5000", chips="1.000")
    assert cash["on_the_table"] == "172.50"


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"kind": "cash_out", "player": "Ana"},
        {"kind": "cash_out", "player": "Ana", "amount": "-5"},
        {"kind": "cash_out", "player": "Ana", "amount": "5", "chips": "500"},
        {"kind": "cash_out", "player": "Ana", "chips": "-500"},
        {"kind": "cash_out", "player": "Ana", "chips": "9" * 30},
        {"kind": "cash_out", "player": "Ana", "colour": "Azul", "count": "3"},
        {"kind": "cash_out", "player": "Zé", "amount": "5"},
        {"kind": "rebuy", "player": "Ana", "amount": "US$ 5"},
        {"kind": "rebuy", "player": "Ana", "usual_minor": str(2**62)},
        {"kind": "cost", "player": "Ana", "amount": "5"},
        {"kind": "elimination", "player": "Ana"},
    ],
)
def test_a_bad_tap_is_refused_in_words_and_writes_nothing(player, cash, fields):
    assert tap(player, cash, **fields)["refusal"]
    assert cash["last_number"] == 2


def test_a_tap_that_waits_for_a_sign_in_does_not_ask_to_be_made_again(visitor, cash):
    sent = visitor.post(page(cash, "board"), {"kind": "rebuy", "player": "Ana"}, follow=True)
    assert "try again" not in text_of(sent)
    assert (len(sent.redirect_chain), cash["last_number"]) == (1, 2)


def test_a_night_is_closed_reopened_and_deleted(api, player, cash):
    assert "These have not cashed out: Ana, Bia" in text_of(player.post(page(cash, "close"), follow=True))
    cash.log("cash_out", "Ana", amount="70")
    cash.log("cash_out", "Bia", amount="30")
    assert f'href="{page(cash)}"' in player.post(page(cash, "close"), follow=True).text
    assert "This night has been closed" in text_of(player.get(page(cash)))
    assert player.post(page(cash, "delete")).status_code == 409
    player.post(page(cash, "reopen"))
    assert rows(api, f"{API}games/") == []
    player.post(page(cash, "delete"))
    assert not api.user.slots.exists()


def test_the_links_are_replaced_and_revoked(player, cash):
    player.post(page(cash, "links"), {"link": "co_host_token"})
    links = cash["share_url"], cash["co_host_url"]
    assert [Client().get(link).status_code for link in links] == [200, 200]
    assert not any(Client().get(f"{link}board/").cookies for link in links)
    player.post(page(cash, "links"), {"link": "share_token"})
    player.post(page(cash, "links"), {"link": "co_host_token", "revoke": ""})
    assert [Client().get(link).status_code for link in (*links, cash["share_url"])] == [404, 404, 200]


def test_the_link_of_a_closed_night_shows_its_log(visitor, cash):
    link = cash["share_url"]
    ok(cash.strike(cash.log("rebuy", "Bia")), 204)
    cash.log("cash_out", "Ana", amount="70")
    cash.log("cash_out", "Bia", amount="30")
    cash.close()
    response = visitor.get(link)
    assert "Ana cashed out R$70.00" in text_of(response)
    assert "Bia rebought for R$50.00 Struck out" in text_of(response)
    assert "cashed out R$" not in text_of(visitor.get(link, {"me": "Bia"}))


def test_a_host_s_tournament_is_a_tournament_session_and_a_bounty_alone_is_no_prize(api, player, tournament):
    tournament.log("elimination", "Caio", eliminated_by=["Bia"])
    tournament.log("elimination", "Bia", eliminated_by=["Ana"])
    game = tournament.close()
    own = f"/games/{game['id']}/session/"
    assert "a tournament session" in text_of(player.get(own))

    def session_as(name):
        player.post(own, {"player": player_of(game, name)["id"], "minutes": "90", "hours": "1"})
        [session] = rows(api, SESSIONS)
        return [session[each] for each in ("kind", "buy_in", "prize", "bounties", "result")]

    assert session_as("Ana") == ["tournament", "60.00", "150.00", "20.00", "110.00"]
    assert session_as("Bia") == ["tournament", "60.00", "0.00", "10.00", "-50.00"]
    ok(api.patch(f"{API}games/{game['id']}/", {"title": "Final"}))
    [session] = rows(api, SESSIONS)
    assert session["bounties"] == "10.00"
    refused(api.patch(f"{SESSIONS}{session['id']}/", {"prize": "5"}), 409, "follows_game_night")
    ok(api.patch(f"{SESSIONS}{session['id']}/", {"place": 2, "field": 3}))
