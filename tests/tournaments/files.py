"""Small room files with invented players, and a way to import them."""

from decimal import Decimal

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT

from tests.support import finished, ok

HERO = "Ana"


def stars_hand(
    number=1,
    *,
    tournament=4001,
    buy_in="$4.90+$0.60 USD",
    time="2026/03/01 19:00:00",
    stack=1500,
    busts=False,
    money=(),
):
    """Ana folds her small blind, or with `busts` loses everything to Bob. `money` holds the closing lines."""
    if busts:
        play = [
            f"Ana: raises {stack - 20} to {stack} and is all-in",
            f"Bob: calls {stack - 20}",
            "*** FLOP *** [2c 7d Js]",
            "*** TURN *** [2c 7d Js] [9h]",
            "*** RIVER *** [2c 7d Js 9h] [4c]",
            "*** SHOW DOWN ***",
            "Bob: shows [Qs Qd] (a pair of Queens)",
            "Ana: shows [Ah Kh] (high card Ace)",
        ]
    else:
        play = ["Ana: folds", "Uncalled bet (10) returned to Bob"]
    pot = 2 * stack if busts else 20
    return "\n".join(
        [
            f"PokerStars Hand #{tournament}{number:03}: Tournament #{tournament}, {buy_in} Hold'em No Limit"
            f" - Level I (10/20) - {time} ET",
            f"Table '{tournament} 1' 9-max Seat #1 is the button",
            f"Seat 1: Ana ({stack} in chips)",
            "Seat 2: Bob (90000 in chips)",
            "Ana: posts small blind 10",
            "Bob: posts big blind 20",
            "*** HOLE CARDS ***",
            "Dealt to Ana [Ah Kh]",
            *play,
            f"Bob collected {pot} from pot",
            *money,
            "*** SUMMARY ***",
            f"Total pot {pot} | Rake 0",
            "\n\n",
        ]
    )


UNPAID = {"rows": ["70: Ana (Brazil),"], "closing": ["You finished in 70th place."]}


def stars_summary(
    tournament=4001,
    *,
    buy_in="Buy-In: $4.90/$0.60 USD",
    field=100,
    pool="$490.00 USD",
    started="2026/03/01 18:00:00",
    head=(),
    rows=("1: Bob (Chile), still playing", "7: Ana (Brazil), $14.20 (2.897%)"),
    closing=("You finished in 7th place.",),
):
    return "\n".join(
        [
            f"PokerStars Tournament #{tournament}, No Limit Hold'em",
            buy_in,
            f"{field} players",
            *([f"Total Prize Pool: {pool}"] if pool else []),
            *head,
            f"Tournament started {started} ET",
            *(f"  {row}" for row in rows),
            *closing,
            "",
        ]
    )


def gg_hand(
    number=1, *, tournament=2801, name="Daily Turbo $5", time="2026/03/01 19:00:00", stack=10_000, busts=False
):
    if busts:
        play = [
            f"Hero: raises {stack - 200:,} to {stack:,} and is all-in",
            f"7f3a91c2: calls {stack - 200:,}",
            "Hero: shows [Ah Kh]",
            "7f3a91c2: shows [Qs Qd]",
            "*** FLOP *** [2c 7d Js]",
            "*** TURN *** [2c 7d Js] [9h]",
            "*** RIVER *** [2c 7d Js 9h] [4c]",
        ]
    else:
        play = ["Hero: folds", "Uncalled bet (100) returned to 7f3a91c2"]
    pot = 2 * stack if busts else 200
    return "\n".join(
        [
            f"Poker Hand #TM{tournament}{number:03}: Tournament #{tournament}, {name} Hold'em No Limit"
            f" - Level4(100/200) - {time}",
            "Table '12' 8-max Seat #1 is the button",
            f"Seat 1: Hero ({stack:,} in chips)",
            "Seat 2: 7f3a91c2 (900,000 in chips)",
            "Hero: posts small blind 100",
            "7f3a91c2: posts big blind 200",
            "*** HOLE CARDS ***",
            "Dealt to Hero [Ah Kh]",
            "Dealt to 7f3a91c2 ",
            *play,
            "*** SHOWDOWN ***",
            f"7f3a91c2 collected {pot:,} from pot",
            "*** SUMMARY ***",
            f"Total pot {pot:,} | Rake 0 | Jackpot 0",
            "\n",
        ]
    )


def gg_summary(
    tournament=2801,
    *,
    name="Daily Turbo $5",
    buy_in="$4.6+$0.4",
    field=900,
    started="2026/03/01 18:30:00",
    place=81,
    won="$0",
    closing=None,
):
    return "\n".join(
        [
            f"Tournament #{tournament}, {name}, Hold'em No Limit",
            f"Buy-in: {buy_in}",
            f"{field} Players",
            "Total Prize Pool: $4,140",
            f"Tournament started {started} ",
            f"{place}th : Hero, {won}",
            f"You finished the tournament in {place}th place.",
            closing or f"You received a total of {won}.",
            "",
        ]
    )


def coin_hand(number=1, *, tournament=801, name="₮5.50 Night Turbo", time="2026/08/01 21:10:05 CEST"):
    return "\n".join(
        [
            f"CoinPoker Hand #{tournament}{number:03}: NLH (150/300/38) {time}",
            f"Tournament '{name}' '{tournament}' 7-max Seat #1 is the button",
            "Seat 1: Hero (2,300.80 in chips)",
            "Seat 2: 9c01be44 (1,038 in chips)",
            "Hero: posts ante 38",
            "9c01be44: posts ante 38",
            "Hero: posts small blind 150",
            "9c01be44: posts big blind 300",
            "*** HOLE CARDS ***",
            "Dealt to Hero [Ah Kh]",
            "Dealt to 9c01be44",
            "Hero: ALLIN 2,112.80",
            "9c01be44: ALLIN 700",
            "Hero: RETURN 1,262.80",
            "*** FLOP *** [2c 7d Ks]",
            "*** TURN *** [2c 7d Ks] [9h]",
            "*** RIVER *** [2c 7d Ks 9h] [4c]",
            "*** SHOWDOWN ***",
            "Hero: shows [Ah Kh] (Pair)",
            "Hero collected 2,076 from pot",
            "9c01be44: shows [Qs Qd] (Pair)",
            "*** SUMMARY ***",
            "Total pot 2,076",
            "Board [ 2c 7d Ks 9h 4c ]",
            "\n",
        ]
    )


def send(api, *files, **fields):
    """Post an upload. A file is its text or bytes, or a pair of a path and those."""
    named = [file if isinstance(file, tuple) else (f"{index}.txt", file) for index, file in enumerate(files)]
    parts = [(f'name="{name}"', value) for name, value in fields.items()]
    parts += [(f'name="files"; filename="{path}"', content) for path, content in named]
    body = b"".join(
        f"--{BOUNDARY}\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode()
        + (content.encode() if isinstance(content, str) else content)
        + b"\r\n"
        for head, content in parts
    )
    return api.generic("POST", "/api/v1/imports/", body + f"--{BOUNDARY}--\r\n".encode(), MULTIPART_CONTENT)


def upload(api, *files, **fields):
    """Import files to the end, and return the report."""
    job = finished(api, send(api, *files, **fields))
    assert job["state"] == "done", job
    return job["result"]


def tournaments(api):
    return ok(api.get("/api/v1/tournaments/", {"page_size": 500, "show_hidden": "true"}))["results"]


def tournament(api, number=None):
    """The one with this number, or the only one."""
    (row,) = (row for row in tournaments(api) if number is None or row["number"] == str(number))
    return row


def numbers(api, **query):
    """Of the list's page, in its order."""
    return [int(row["number"]) for row in ok(api.get("/api/v1/tournaments/", query))["results"]]


def confirmation_route(api, number=None):
    return f"/api/v1/tournaments/{tournament(api, number)['id']}/confirmation/"


def audit(api, table, **fields):
    content = table.encode() if isinstance(table, str) else table
    sent = {"file": SimpleUploadedFile("audit.csv", content), **fields}
    return api.post("/api/v1/audits/", sent, format="multipart")


def standings(api):
    """By number: f is final, c confirmed, p pending and e excluded."""
    rows = sorted(tournaments(api), key=lambda row: int(row["number"]))
    return "".join("c" if row["confirmed_by"] else row["status"][0] for row in rows)


def pick(row, *keys):
    return tuple(row[key] for key in keys)


def note_codes(row):
    return {note["code"] for note in row["notes"]}


def cents(amount):
    return int(Decimal(amount) * 100)
