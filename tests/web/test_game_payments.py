"""Shared costs, payments in part and guests' claims, on the pages."""

import pytest
from django.test import Client

from tests.web.support import PORTUGUESE, text_of
from tests.web.test_games import TABLE, preview, save, typed

PIZZA = {"cost-0-description": "Pizza", "cost-0-amount": "60+30", "cost-0-paid_by": "Hugo"}


@pytest.fixture
def game(player):
    """Bia owes Ana 30, and Caio owes her 40."""
    return save(player, typed())


def debts(game):
    return sorted((*each.payment, bool(each.paid_at)) for each in game.transfers.all())


def test_a_typed_sum_is_read_in_the_locale_and_each_term_in_the_nights_currency(visitor):
    rows = [("Ana", "1.000 + 0,50", "0"), ("Bia", "10", "1.010,50")]
    assert "Ana paga Bia R$ 1.000,50" in preview(visitor, typed(rows), **PORTUGUESE)
    assert "written in USD" in preview(visitor, typed([("Ana", "5+US$ 5", "0"), rows[1]]))


def test_a_cost_is_saved_only_once_it_is_whole(player):
    reply = player.post("/settle/", typed(save="", **PIZZA | {"cost-0-paid_by": ""}))
    assert "Pizza: fill in “Who paid”." in text_of(reply)
    game = save(player, typed(**PIZZA))
    assert game.shared_costs[0].shares() == {"Ana": 3000, "Bia": 3000, "Caio": 3000}
    page = text_of(player.get(f"/games/{game.pk}/"))
    assert "Hugo Did not play · costs +R$90.00" in page
    assert player.get(f"/games/players/{game.non_players.get().pk}/").status_code == 200


def test_a_cost_follows_a_retyped_name_and_goes_with_its_row(player):
    some = PIZZA | {"cost-0-paid_by": "Ana", "cost-0-among": "some", "cost-0-shared_by": ["Ana", "Bia"]}
    game = save(player, typed(**some))
    ids, path = [str(each.pk) for each in game.players.all()], f"/games/{game.pk}/correct/"
    assert b'name="cost-0-amount" value="90.00"' in player.get(path).content
    renamed = [("Aninha", *TABLE[0][1:]), *TABLE[1:]]
    [pizza] = save(player, typed(renamed, ids, were=["Ana", "Bia", "Caio"], **some), path).shared_costs
    assert (pizza.paid_by, pizza.shared_by) == ("Aninha", ("Aninha", "Bia"))
    removed = {"cost-0-description": "", "cost-0-amount": ""}
    assert save(player, typed(renamed, ids, **removed), path).shared_costs == []


def test_the_host_records_a_part_once(player, game):
    path = f"/games/transfers/{game.transfers.get(payer='Bia').pk}/part/"
    assert "more than the R$30.00 that is due" in text_of(player.post(path, {"amount": "31"}))
    assert [player.post(path, {"amount": "12,50"}).status_code for _tap in range(2)] == [302, 302]
    assert debts(game)[:2] == [("Bia", "Ana", 1250, True), ("Bia", "Ana", 1750, False)]
    assert player.get(path)["Location"] == f"/games/{game.pk}/"


def test_a_guest_sees_only_their_own_and_gets_no_cookie(visitor, game):
    reply = visitor.get(f"/s/{game.share_token}/?me=bia")
    assert "You have to pay R$30.00" in text_of(reply)
    assert "Caio" not in text_of(reply)
    assert not reply.cookies
    assert "Who are you?" in text_of(visitor.get(f"/s/{game.share_token}/?me=Nobody"))


def test_a_guest_claims_without_a_cookie_and_the_host_answers(player, game):
    guest, transfer = Client(enforce_csrf_checks=True), game.transfers.get(payer="Bia")
    claim, answer = (
        f"/s/{game.share_token}/claims/{transfer.pk}/?me=Bia",
        f"/games/transfers/{transfer.pk}/claim/",
    )
    refused = guest.post(claim, {"amount": "31"})
    assert "more than the R$30.00 that is due" in text_of(refused)
    assert b'value="31"' in refused.content
    reply = guest.post(claim, {"amount": "10"})
    assert (reply["Location"], reply["Cache-Control"]) == (f"/s/{game.share_token}/?me=Bia", "no-store")
    assert not guest.cookies
    assert "Payment to confirm" in text_of(player.get("/games/"))

    player.post(answer, {"reject": "", "amount": "10.00"})
    assert "has not arrived" in text_of(guest.get(reply["Location"]))
    guest.post(claim, {"amount": "20"})
    assert "taken back or changed" in text_of(player.post(answer, {"amount": "10.00"}, follow=True))
    player.post(answer, {"confirm": "", "amount": "20.00"})
    assert debts(game)[:2] == [("Bia", "Ana", 1000, False), ("Bia", "Ana", 2000, True)]
    assert "already recorded" in text_of(guest.post(claim, {"withdraw": ""}))


def test_a_claim_from_a_page_that_is_out_of_date_says_so(player, visitor, game):
    claim = f"/s/{game.share_token}/claims/{game.transfers.get(payer='Bia').pk}/"
    save(player, typed([("Ana", "50", "60"), ("Bia", "50", "40")]), f"/games/{game.pk}/correct/")
    assert "The payments have changed" in text_of(visitor.post(claim, {"amount": "30"}))
    player.post(f"/games/{game.pk}/link/", {"revoke": ""})
    assert visitor.post(claim, {"amount": "30"}).status_code == 404


def test_too_many_claims_are_refused_on_the_links_own_page(visitor, game, settings):
    settings.THROTTLE, settings.RATES = True, settings.RATES | {"claim": (1, 3600)}
    claim = f"/s/{game.share_token}/claims/{game.transfers.get(payer='Bia').pk}/?me=Bia"
    visitor.post(claim, {"amount": "10"})
    refused = visitor.post(claim, {"amount": "20"})
    assert "Too many attempts" in text_of(refused)
    assert "Bia says they paid R$10.00" in text_of(refused).replace(" .", ".")
    assert not refused.cookies
