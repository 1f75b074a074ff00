"""Payments in part, and a guest's word that they paid."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from settlement.selectors import link_version
from tests.settlement.nights import RANDOM_KEY, correct, cost, due, plan, reread, rows, save, set_details
from tests.support import at_once, ok

API = "/api/v1/"
PAIR = {"Ana": (50, 120), "Bia": (100, 30)}


@pytest.fixture(params=["games", "tabs"])
def debt(request, api):
    """Bia owes Ana 70, on a night or in a tab."""
    group = ok(api.post(f"{API}groups/", {"name": "Tuesday"}), 201)["id"]
    game = save(api, PAIR, group=group)
    ok(set_details(api, game, "Ana", pix_key=RANDOM_KEY, show_payment_details=True))
    record = game if request.param == "games" else ok(api.post(f"{API}tabs/", {"group": group}), 201)
    return Debt(api, request.param, record, game)


class Debt:
    def __init__(self, api, kind, record, game):
        self.api, self.kind, self.record, self.game = api, kind, record, game
        self.token, self.id = record["share_token"], record["transfers"][0]["id"]
        self.route = f"{API}{kind}/{record['id']}/transfers/{self.id}/"
        self.claim = f"{API}shared/{self.token}/transfers/{self.id}/claim/"

    def now(self):
        return reread(self.api, self.record, self.kind)

    def pay(self, amount, paid=True):
        return self.api.patch(self.route, {"paid": paid, "amount": amount})

    def claimed(self):
        return [each["claim"]["amount"] for each in self.now()["transfers"] if each["claim"]]


def test_a_part_is_recorded_once_and_the_pix_code_is_for_the_rest(debt):
    for _tap in range(2):
        reply = ok(debt.pay("20"))
        assert (plan(reply), reply["unpaid"]) == (["Bia>Ana 20.00 paid", "Bia>Ana 50.00"], "50.00")
    assert (reply["transfers"][0]["id"], reply["transfers"][0]["pix"]) == (debt.id, None)
    assert "540550.00" in due(reply, "Bia")["pix"]["code"]
    assert ok(debt.pay("30"), 409)["code"] == "already_paid"


@pytest.mark.django_db(transaction=True)
def test_two_phones_recording_or_confirming_one_part_at_once_record_it_once(debt, api, anonymous):
    ok(anonymous.put(debt.claim, {"amount": "20"}))

    def act(index):
        return (debt.pay("20") if index % 2 else api.post(f"{debt.route}claim/confirm/")).status_code

    assert at_once(act, 6) == [200] * 6
    assert plan(debt.now()) == ["Bia>Ana 20.00 paid", "Bia>Ana 50.00"]


def test_parts_outlast_a_correction_and_join_the_rest_when_unmarked(debt, api):
    rest = due(ok(debt.pay("20")), "Bia")["id"]
    ok(api.patch(debt.route.replace(debt.id, rest), {"paid": True, "amount": "20"}))
    correct(api, debt.game, title="Tuesday")
    assert plan(debt.now()) == ["Bia>Ana 20.00 paid", "Bia>Ana 20.00 paid", "Bia>Ana 30.00"]
    assert debt.now()["minimal"]
    for _tap in range(2):
        assert plan(ok(debt.pay("20", paid=False))) == ["Bia>Ana 20.00 paid", "Bia>Ana 50.00"]


def test_an_amount_that_is_all_of_it_leaves_no_rest(debt):
    assert plan(ok(debt.pay("70.00"))) == ["Bia>Ana 70.00 paid"]


@pytest.mark.parametrize(
    ("amount", "cause"),
    [("70.01", "more than the R$70.00"), ("0", "more than zero"), ("0.005", "decimals"), ("-5", "negative")],
)
def test_an_impossible_amount_is_refused_to_host_and_guest(debt, anonymous, amount, cause):
    for reply in (debt.pay(amount), anonymous.put(debt.claim, {"amount": amount})):
        [error] = ok(reply, 400)["errors"]
        assert error["field"] == "amount"
        assert cause in error["detail"]
    assert (plan(debt.now()), debt.claimed()) == (["Bia>Ana 70.00"], [])


def test_a_claim_changes_no_figure_until_it_is_confirmed(debt, api, anonymous):
    before = debt.now()
    first, second = (ok(anonymous.put(debt.claim, {"amount": "20"})) for _tap in range(2))
    assert first == second
    assert debt.claimed() == ["20.00"]
    assert [debt.now()[key] for key in ("unpaid", "text", "settled")] == ["70.00", before["text"], False]
    for _tap in range(2):
        assert plan(ok(api.post(f"{debt.route}claim/confirm/"))) == ["Bia>Ana 20.00 paid", "Bia>Ana 50.00"]
    assert debt.claimed() == []
    assert ok(anonymous.put(debt.claim, {"amount": "20"}), 409)["code"] == "already_paid"
    assert ok(anonymous.delete(debt.claim), 409)["code"] == "already_paid"


def test_a_claim_that_was_changed_or_taken_back_is_not_confirmed(debt, api, anonymous):
    ok(anonymous.put(debt.claim, {"amount": "20"}))
    ok(anonymous.put(debt.claim, {}))
    assert debt.claimed() == ["70.00"]
    assert ok(api.post(f"{debt.route}claim/confirm/", {"amount": "20"}), 409)["code"] == "claim_changed"
    assert [anonymous.delete(debt.claim).status_code for _tap in range(2)] == [204, 204]
    assert ok(api.post(f"{debt.route}claim/confirm/"), 409)["code"] == "claim_changed"


def test_the_link_says_that_a_claim_was_rejected_until_there_is_another(debt, api, anonymous):
    ok(anonymous.put(debt.claim, {}))
    ok(api.post(f"{debt.route}claim/reject/"))
    [line] = ok(anonymous.get(f"{API}shared/{debt.token}/"))["transfers"]
    assert (line["claim"], line["claim_rejected"], line["paid"]) == (None, True, False)
    assert not ok(anonymous.put(debt.claim, {}))["transfers"][0]["claim_rejected"]


@pytest.mark.parametrize(("recorded", "left"), [("20", ["30.00"]), ("50", []), ("70", [])])
def test_what_the_host_records_comes_off_the_claim(debt, anonymous, recorded, left):
    ok(anonymous.put(debt.claim, {"amount": "50"}))
    ok(debt.pay(recorded))
    assert debt.claimed() == left


@pytest.mark.parametrize(
    ("night", "left"),
    [
        (PAIR, ["50.00"]),
        ({"Ana": (50, 110), "Bia": (100, 40)}, ["50.00"]),
        ({"Ana": (50, 90), "Bia": (100, 60)}, []),
        ({"Ana": (100, 30), "Bia": (50, 120)}, []),
    ],
)
def test_a_claim_follows_a_correction_while_that_much_is_still_due(debt, api, anonymous, night, left):
    ok(anonymous.put(debt.claim, {"amount": "50"}))
    correct(api, debt.game, players=rows(night))
    assert debt.claimed() == left


def test_a_link_claims_only_its_own_transfers_and_only_while_it_works(debt, api, anonymous):
    other = save(api, PAIR)
    assert anonymous.put(debt.claim.replace(debt.token, other["share_token"]), {}).status_code == 404
    api.delete(f"{API}{debt.kind}/{debt.record['id']}/share/")
    assert anonymous.put(debt.claim, {}).status_code == 404
    assert (debt.claimed(), link_version(debt.token)) == ([], "")


def test_a_tab_waits_for_claims_and_takes_over_only_what_is_left(api, anonymous):
    group = ok(api.post(f"{API}groups/", {"name": "Tuesday"}), 201)["id"]
    game = save(api, PAIR, group=group)
    debt = Debt(api, "games", game, game)
    ok(anonymous.put(debt.claim, {"amount": "20"}))
    assert ok(api.post(f"{API}tabs/", {"group": group}), 409)["code"] == "claims_waiting"
    rest = due(ok(api.post(f"{debt.route}claim/confirm/")), "Bia")["id"]
    assert plan(ok(api.post(f"{API}tabs/", {"group": group}), 201)) == ["Bia>Ana 50.00"]
    assert ok(anonymous.put(debt.claim.replace(debt.id, rest), {}), 409)["code"] == "superseded"


def test_claims_are_throttled(debt, anonymous, settings):
    settings.THROTTLE, settings.RATES = True, settings.RATES | {"claim": (2, 3600)}
    assert [anonymous.put(debt.claim, {}).status_code for _tap in range(3)] == [200, 200, 429]


def test_the_links_version_changes_with_whatever_it_shows(
    debt, api, anonymous, django_assert_max_num_queries
):
    member = f"{API}groups/{debt.game['group']}/members/{debt.game['players'][0]['member']}/"
    changes = [
        lambda: anonymous.put(debt.claim, {}),
        lambda: api.post(f"{debt.route}claim/reject/"),
        lambda: debt.pay("20"),
        lambda: set_details(api, debt.game, "Ana", payment_note="Cash"),
        lambda: api.patch(member, {"payment_note": "By bank"}),
        lambda: api.patch(f"{API}games/{debt.game['id']}/", {"costs": [cost("Ana", "9", "Bia")]}),
    ]
    for change in changes:
        with django_assert_max_num_queries(2):
            before = link_version(debt.token)
        assert link_version(debt.token) == before
        ok(change())
        assert link_version(debt.token) != before


def test_a_backup_keeps_costs_parts_and_claims(api, anonymous, sign_up):
    game = save(api, PAIR, costs=[cost("Hugo", "200", "Ana", "Bia")])
    ok(
        api.patch(
            f"{API}games/{game['id']}/players/{game['non_players'][0]['id']}/", {"payment_note": "Cash"}
        )
    )
    debt = Debt(api, "games", game, game)
    ok(anonymous.put(debt.claim, {"amount": "25"}))
    ok(debt.pay("10"))
    other = sign_up()
    file = SimpleUploadedFile("backup.json", b"".join(api.get(f"{API}backup/")))
    ok(other.post(f"{API}backup/restore/", {"file": file}, format="multipart"), 201)
    [restored] = ok(other.get(f"{API}games/"))["results"]
    restored = correct(other, restored, title="Worked out again")
    assert (plan(restored), restored["costs"]) == (plan(debt.now()), game["costs"])
    assert due(restored, "Ana")["claim"] == due(debt.now(), "Ana")["claim"] is not None
    assert restored["non_players"][0]["payment_note"] == "Cash"
