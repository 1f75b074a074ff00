"""An account with one of everything, filled through the API."""

from datetime import UTC, datetime

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.services import issue_token
from core import jobs
from core.jobs.runner import drain
from histories.examples import play_sitting
from notes.services import note_player
from tests.bankroll.books import BANKROLLS, RUNNING, cash, enter, rows, start
from tests.bankroll.books import tournament as log_tournament
from tests.live.nights import Night
from tests.mentor.hands import busts_with_kings, folds_aces, made
from tests.settlement.nights import RANDOM_KEY, player, save
from tests.support import finished, ok
from tests.tournaments.files import gg_hand, gg_summary, send, stars_hand, stars_summary, tournament, upload

API = "/api/v1/"


def fill(api, text):
    """`text` goes wherever a person can type or name something. Some jobs are left waiting in the queue."""
    issue_token(user=api.user, device=text)
    _bankroll(api, text)
    _nights(api, text)
    _live_night(api, text)
    _tournaments(api, text)
    _notes(api, text)
    ok(api.get(f"{API}changes/"))
    ok(send(api, gg_hand(tournament=2803)), 202)
    ok(api.post(f"{API}equity/jobs/", {"hands": ["AhKh", "QsQd"], "board": "2c7dJs9h4c"}), 202)
    ok(api.post(f"{API}equity/push-fold/", {"stacks": [10, 10], "ante": 0}), 202)
    ok(api.post(f"{API}equity/preflop/", {"stacks": [10, 10]}), 202)
    ok(send_file(api, "backup/restore/jobs/", "backup.json", api.get(f"{API}backup/").content), 202)
    ok(
        send_file(
            api, "sessions/import/jobs/", "entries.csv", api.get(f"{API}bankroll-entries/export/").content
        ),
        202,
    )


def empty_the_queue(user):
    for job in user.jobs.all():
        jobs.cancel(job)
    drain()


def send_file(api, route, name, content, **fields):
    return api.post(API + route, {"file": SimpleUploadedFile(name, content), **fields}, format="multipart")


def all_rows():
    """Every row of every table, as values, by model."""
    return {model: list(model._base_manager.order_by("pk").values()) for model in apps.get_models(True)}


def _bankroll(api, text):
    cash(api, room=text, notes=text, game=text, stakes=text)
    log_tournament(api, prize="31.50", notes=text)
    running = start(api, room=text, notes=text, game=text, stakes=text)
    ok(api.post(f"{RUNNING}{running['id']}/rebuys/", {}), 201)
    entry = {"room": text, "currency": "USD", "kind": "deposit", "amount": "200", "date": "2025-03-01"}
    ok(api.post(f"{API}bankroll-entries/", entry | {"notes": text}, HTTP_IDEMPOTENCY_KEY="first"), 201)
    enter(api, "balance", "80", "2025-03-01")
    ok(api.put(f"{BANKROLLS}{rows(api, BANKROLLS)[0]['id']}/rule/", {"buy_ins": 50}))
    ok(api.put(f"{API}monthly-limits/", {"minutes": 60, "losses": [{"currency": "USD", "amount": "9"}]}))
    rate = {"from": "USD", "to": "BRL", "rate": "5.20", "date": "2025-01-02"}
    ok(api.post(f"{API}exchange-rates/", rate), 201)


def _nights(api, text):
    group = ok(api.post(f"{API}groups/", {"name": text}), 201)["id"]
    members = f"{API}groups/{group}/members/"
    host, twin = (ok(api.post(members, {"name": name, "pix_key": RANDOM_KEY}), 201) for name in (text, "Tê"))
    finished(api, api.post(f"{members}{host['id']}/merge/jobs/", {"member": twin["id"]}))
    night = {text: (50, 120), "Bia": (50, 20), "Caio": (100, 60)}
    first = save(api, night, group=group, played_on="2025-03-10", title=text, notes=text)
    ok(api.put(f"{API}games/{first['id']}/session/", {"player": player(first, "Bia")["id"], "minutes": 180}))
    ok(api.post(f"{API}tabs/", {"group": group}), 201)
    pizza = {"description": text, "paid_by": f"{text}!", "amount": "10", "shared_by": [text, "Bia", "Caio"]}
    last = save(api, night, group=group, played_on="2025-03-17", title=text, notes=text, costs=[pizza])
    ok(api.patch(f"{API}games/{last['id']}/transfers/{last['transfers'][0]['id']}/", {"paid": True}))
    transfer = f"transfers/{last['transfers'][-1]['id']}/"
    ok(api.put(f"{API}shared/{last['share_token']}/{transfer}claim/", {"amount": "3"}))
    ok(api.patch(f"{API}games/{last['id']}/{transfer}", {"paid": True, "amount": "1"}))


def _live_night(api, text):
    group = rows(api, f"{API}groups/")[0]["id"]
    ok(api.put(f"{API}groups/{group}/chip-set/", {"colours": [{"colour": text, "chips": 25}]}))
    night = Night(api, group=group, title=text, buy_in="50", chip_value="0.01")
    night.seat(text, "Bia")
    night.log("cost", text, amount="30", description=text)
    night.log("cash_out", "Bia", counts={text: 4})
    ok(night.strike(night.log("rebuy", text)), 204)
    ok(night.post("co-host"))


def _tournaments(api, text):
    gg = [gg_hand(name=text, busts=True), gg_summary(name=text, won="$12"), gg_summary(2802, name=text)]
    file_name = text.replace('"', "") + ".txt"
    upload(api, (file_name, "not a room's file"), *gg, time_zone="Europe/Lisbon")
    upload(api, folds_aces(), busts_with_kings(), stars_summary(), room="pokerstars.es")
    upload(api, play_sitting(number=1, started_at=datetime(2026, 3, 2, 12, tzinfo=UTC), hands=2).text)
    ok(api.post(f"{API}screen-names/", {"name": text}), 201)

    stars, first, second = (f"{API}tournaments/{tournament(api, each)['id']}/" for each in (4001, 2801, 2802))
    ok(api.patch(first, {"format": "satellite"}))
    ok(api.put(f"{first}confirmation/", {"investment": "10", "cash": "12.50", "place": 4}))
    ok(api.put(f"{second}ticket/", {"paid_with_ticket": True}))
    results = b"Tournament number,Room,Investment,Return\n2802,GG,5,7.25\n77,Elsewhere,1,0\n"
    finished(api, send_file(api, "audits/jobs/", f"{text}.csv", results, scope="rows"))

    upload(api, stars_hand(9, tournament=4002))
    ok(api.post(f"{API}tournaments/close-pending/", {"filter": {"search": "4002"}}))

    ok(api.put(f"{stars}payouts/", {"text": "1st $200\n2nd $100"}))
    ok(api.put(f"{stars}payouts/players-left/", {"ordinal": 1, "players": 40}))
    ok(api.put(f"{API}push-fold/settings/", {"follows_imports": True}))
    made(api, f"{stars}push-fold/")
    ok(api.post(f"{API}drill/", ok(api.get(f"{API}drill/"))["question"] | {"action": "all_in"}))
    made(api, f"{stars}report/")
    finished(api, api.post(f"{stars}study/"))
    ok(api.patch(f"{API}study-items/{rows(api, f'{API}study-items/')[0]['id']}/", {"note": text}))


def _notes(api, text):
    hands = (rows(api, f"{API}hands/", cards="KK")[0], rows(api, f"{API}cash/hands/")[0])
    for subject in (f"tournaments/{tournament(api, 4001)['id']}", *(f"hands/{each['id']}" for each in hands)):
        ok(api.put(f"{API}{subject}/note/", {"tags": [text[:40]], "note": text}))
    note_player(owner=api.user, network="pokerstars", name=text, note=text, colour="red")
