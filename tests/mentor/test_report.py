from datetime import UTC, datetime

import pytest

from bankroll.models import ReserveRule
from core.jobs.runner import drain
from histories.examples import SCHEDULE, play_event, room_files, zipped
from mentor import selectors, services
from tests.support import ok
from tests.tournaments.files import stars_summary, upload
from tournaments.models import Tournament

from .hands import busts_with_kings, folds_aces, hand, imported, made

KNOCKOUT = {"buy_in": "$2.45+$2.45+$0.60 USD"}


def section(report, code):
    return next(each["statements"] for each in report["sections"] if each["code"] == code)


def words(report, code):
    return " ".join(statement["detail"] for statement in section(report, code))


def report_on(api, *files):
    return made(api, imported(api, *files) + "report/")


def test_a_gain_that_counts_bounties_says_so(api):
    report = report_on(api, busts_with_kings(stack=1000, **KNOCKOUT))
    assert "in chips, without ICM, with the bounties counted" in words(report, "crucial_hand")


def test_the_report_tells_the_tournament_and_points_to_its_hands(api):
    report = report_on(api, folds_aces(), busts_with_kings(), stars_summary())
    codes = [each["code"] for each in report["sections"]]
    assert codes == ["story", "crucial_hand", "style", "luck", "bankroll", "lesson"]
    assert "place 7 of 100. It cost $5.50 and paid $14.20, for a result of $8.70." in words(report, "story")
    assert "hand 2, which took your last 9.5 bb. You had K♥K♦ against A♠A♣." in words(report, "story")
    assert "Against A♠A♣ you had 19%." in words(report, "crucial_hand")
    assert "the play was right in chips" in words(report, "crucial_hand")
    assert "K♥K♦ was worth -5.9 bb and brought -9.5 bb" in words(report, "luck")
    assert report["zones"][0]["stats"]["vpip"] == {"count": 1, "chances": 2}
    assert section(report, "style")[0]["thin"]
    assert [note["code"] for note in report["notes"]] == ["method"]

    lesson = section(report, "lesson")[0]
    assert (lesson["code"], lesson["thin"]) == ("push_more", True)
    assert [(link["ordinal"], link["number"]) for link in lesson["hands"]] == [(1, "4001001")]
    assert api.get(f"/api/v1/hands/{lesson['hands'][0]['id']}/").status_code == 200


def test_a_stored_report_is_worded_in_the_readers_language(api):
    address = imported(api, folds_aces(), busts_with_kings(), stars_summary()) + "report/"
    made(api, address)
    ok(api.patch("/api/v1/me/", {"language": "pt-br"}, format="json"))
    report = ok(api.get(address))
    assert "7º lugar entre 100" in words(report, "story")
    assert "seus últimos 9,5 bb" in words(report, "story")
    assert "Na zona laranja (2 mãos, amostra pequena)" in words(report, "style")


def test_a_summary_that_arrives_later_outdates_the_report(api):
    address = imported(api, busts_with_kings()) + "report/"
    assert "do not prove a final result" in words(made(api, address), "story")
    upload(api, stars_summary())
    assert ok(api.get(address))["outdated"]
    assert not made(api, address)["outdated"]


def test_the_bankroll_section_asks_for_a_balance_and_then_applies_the_rule(api):
    address = imported(api, busts_with_kings(), stars_summary()) + "report/"
    assert section(made(api, address), "bankroll")[0]["code"] == "needs_balance"

    def verdict_after(**entry):
        ok(api.post("/api/v1/bankroll-entries/", {"room": "pokerstars.com", "currency": "USD", **entry}), 201)
        (statement,) = section(ok(api.get(address)), "bankroll")
        return statement["code"], statement["detail"]

    assert verdict_after(kind="balance", amount="900")[0] == "needs_rule"
    ReserveRule.objects.create(owner=api.user, room="pokerstars.com", currency="USD", buy_ins=100)
    assert "this uses today's" in verdict_after(kind="deposit", amount="1")[1]
    code, detail = verdict_after(kind="deposit", amount="300", date="2026-02-01")
    assert (code, "asks for $550.00, against a balance of $300.00" in detail) == ("does_not_fit", True)


@pytest.mark.parametrize(
    ("stacks", "cards", "play"),
    [
        ("A6000 B6000", "Qh 8d", "A push, B call"),
        ("A6000 B6000", "Kh Jd", "A 300, B call / B push, A call"),
        ("A6000 B6000", "5h 5d", "A 200, B call / B check, A check / B 900, A call"),
        ("B6000 A1900 C6000", "Kh Qd", "B 400, A call, C fold / A check, B 500, A fold"),
    ],
)
def test_how_a_hand_turned_out_is_no_lesson(api, stacks, cards, play):
    (lesson,) = section(report_on(api, hand(stacks, cards, play, winner="B", shows={"B": "As Ac"})), "lesson")
    assert (lesson["code"], lesson["thin"]) == ("no_finding", True)


def test_a_bounty_event_still_counts_showdowns(api):
    folds = [hand(f"A{900 - 50 * n} B9000", "Kh 9d", "A fold", number=n + 1, **KNOCKOUT) for n in range(7)]
    report = report_on(api, *folds, busts_with_kings(8, stack=550, **KNOCKOUT))
    assert "with 19% equity on average. You won 0 of them, where the odds gave 0.2" in words(report, "luck")
    assert "(1 hand), your cards were worth -3.4 bb and brought -5.5 bb" in words(report, "luck")


def test_generated_tournaments_get_different_reports(api):
    started = datetime(2026, 3, 1, 19, tzinfo=UTC)
    events = [
        play_event(listing, number=70 + at, started_at=started) for at, listing in enumerate(SCHEDULE[:4])
    ]
    upload(api, *(file for event in events for file in room_files(event).items()))
    stories = {str(report.sections[1].statements[0].remark) for report in reports_of(api.user)}
    assert len(stories) == len(events)


def test_real_tournaments_are_reviewed_without_an_error(api, cases):
    files = sorted((cases / "rooms" / "ggpoker").rglob("*.txt"))
    upload(
        api, ("all.zip", zipped((str(at) + file.name, file.read_bytes()) for at, file in enumerate(files)))
    )
    assert len(reports_of(api.user)) >= 12


def reports_of(user):
    played = Tournament.objects.filter(owner=user, is_automatic=False, hands__stack__isnull=False).distinct()
    for tournament in played:
        job = services.request_report(owner=user, tournament=tournament)
        drain()
        job.refresh_from_db()
        assert job.state == "done", (tournament, job.error)
    return [selectors.report_of(tournament) for tournament in played]
