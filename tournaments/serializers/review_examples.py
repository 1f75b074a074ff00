"""Replies for the schema, all about one hand: Ana shoves ten big blinds with A♥K♥, and loses to queens."""

from typing import Any

from drf_spectacular.utils import OpenApiExample

from hands.statistics import STATS
from hands.zones import Zone

HAND_ID = "5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001"

_Json = dict[str, Any]
_ANA, _BOB, _BOARD = ["Ah", "Kh"], ["Qs", "Qd"], ["2c", "7d", "Js", "9h", "4c"]
_NAMED: _Json = {"id": HAND_ID, "number": "4001001", "n": 1}
_STACK: _Json = {"stack": 200, "stack_bb": 10.0}
_PLAYED: _Json = {**_NAMED, **_STACK, "zone": "orange", "net": -200, "net_bb": -10.0}
_HAND: _Json = {
    **_PLAYED,
    "tournament": "5b0e7c1a-92d4-5f6e-8a31-c07d4e9f2b68",
    "played_at": "2026-03-01T21:00:00-03:00",
    "game": "holdem",
    "has_replay": True,
    "level": "I",
    "table": "1",
    "small_blind": 10,
    "big_blind": 20,
    "ante": 0,
    "board": _BOARD,
    "cards": _ANA,
    "position": "BTN",
    "effective_stack_bb": 10.0,
    "m": 6.67,
    "situation": "all_in",
}
_DIFFERENCE: _Json = {
    "expected_net": -15.14,
    "actual_net": -200,
    "difference": -184.86,
    "expected_bb": -0.76,
    "actual_bb": -10.0,
    "difference_bb": -9.24,
}
_ALL_IN: _Json = {**_DIFFERENCE, "equity": 0.4621}
_OUTCOMES = [
    {"net": net, "probability": chance} for net, chance in ((-200, 0.5359), (0, 0.0039), (200, 0.4602))
]
_ADJUSTED: _Json = {**_DIFFERENCE, "outcomes": _OUTCOMES}
_TOTAL: _Json = {"all_ins": 1, "expected_bb": -0.76, "actual_bb": -10.0, "luck_bb": -9.24}
_PERCENTILE: _Json = {"percentile": 26.79}
_CURVE = [{"date": "2026-03-01", "all_ins": 1, "luck_bb": -9.24, "cumulative_bb": -9.24}]


def _example(value: _Json) -> OpenApiExample:
    return OpenApiExample("One lost all-in", value, response_only=True)


def _remark(code: str, detail: str) -> _Json:
    return {"code": code, "detail": detail}


def _seat(number: int, stack: int, bet: int, cards: list[str], all_in: bool = False) -> _Json:
    return {"seat": number, "stack": stack, "bet": bet, "in_hand": True, "all_in": all_in, "cards": cards}


def _step(move: str, pot: int, seats: list[_Json], **others: Any) -> _Json:
    usual: _Json = {
        "street": "preflop",
        "seat": None,
        "chips": 0,
        "board": [],
        "other_boards": [],
        "to_act": None,
        "to_call": None,
    }
    return {"move": move, **usual, "pot": pot, **others, "seats": seats}


def _steps() -> list[_Json]:
    shoved, waiting = _seat(1, 0, 200, _ANA, all_in=True), _seat(2, 89980, 20, [])
    tabled = [_seat(1, 0, 0, _ANA, all_in=True), _seat(2, 89800, 0, _BOB)]
    paid = [tabled[0], _seat(2, 90200, 0, _BOB)]
    return [
        _step("start", 30, [_seat(1, 190, 10, _ANA), waiting], to_act=1, to_call=10),
        _step("raise", 220, [shoved, waiting], seat=1, chips=190, to_act=2, to_call=180),
        _step("call", 400, [shoved, _seat(2, 89800, 200, [])], seat=2, chips=180),
        _step("show", 400, [shoved, _seat(2, 89800, 200, _BOB)]),
        _step("deal", 400, tabled, street="flop", board=_BOARD[:3]),
        _step("deal", 400, tabled, street="turn", board=_BOARD[:4]),
        _step("deal", 400, tabled, street="river", board=_BOARD),
        _step("collect", 0, paid, street="river", board=_BOARD, seat=2, chips=400),
    ]


def _tally(*, played: bool) -> _Json:
    taken = {"vpip", "pfr", "steal", "open_shove"} if played else set()
    once: _Json = {"count": 1, "chances": 1, "rate": 1.0}
    stats = {name: once if name in taken else {"count": 0, "chances": 0, "rate": None} for name in STATS}
    return {"hands": int(played), "share": float(played), "net_bb": -10.0 if played else 0.0, "stats": stats}


_TALLIES: _Json = {
    "stats": _tally(played=True)["stats"],
    "by_zone": [{"zone": zone.value, **_tally(played=zone is Zone.ORANGE)} for zone in Zone],
    "by_position": [{"position": "BTN", **_tally(played=True)}],
}
_LANDMARKS = {name: {"hand": HAND_ID, "n": 1, **_STACK} for name in ("start", "peak", "last", "lowest")}

HANDS = _example({"count": 1, "next": None, "previous": None, "results": [_HAND], "notes": []})
REPLAY = _example(
    {
        **_HAND,
        "of": 1,
        "previous": None,
        "next": None,
        "table_size": 9,
        "button": 1,
        "currency": None,
        "rake": 0,
        "seats": [
            {
                "seat": 1,
                "name": "Ana",
                "position": "BTN",
                "is_hero": True,
                "dealt_in": True,
                "stack": 200,
                "net": -200,
                "bounty": None,
            },
            {
                "seat": 2,
                "name": "Bob",
                "position": "BB",
                "is_hero": False,
                "dealt_in": True,
                "stack": 90000,
                "net": 200,
                "bounty": None,
            },
        ],
        "steps": _steps(),
        "all_in": _ALL_IN,
        "adjusted": _ADJUSTED,
        "pots": [{"chips": 400.0, "seats": [1, 2], "equity": 0.4621}],
        "icm": {
            "currency": None,
            "prizes": [],
            "shares": [],
            "notes": [],
            "missing": [
                _remark("pool_unknown", "ICM needs the official prize pool in money…"),
                _remark("single_table_unproved", "ICM needs every stack in the tournament…"),
            ],
        },
        "notes": [],
    }
)
REVIEW = _example(
    {
        "hands": [
            {
                **_PLAYED,
                "big_blind": 20,
                "m": 6.67,
                "short": True,
                "all_in": _ALL_IN,
                "luck_free_stack": 200.0,
                "luck_free_stack_bb": 10.0,
                "adjusted": _ADJUSTED,
                "adjusted_stack": 200.0,
                "adjusted_stack_bb": 10.0,
                "entry": 1,
                "reentry": False,
                "gap": False,
            }
        ],
        "chart": {"in_big_blinds": _LANDMARKS, "in_chips": _LANDMARKS, "short_hands": 1},
        "luck_bb": -9.24,
        "adjusted": _TOTAL | _PERCENTILE,
        **_TALLIES,
        "crucial_hands": [
            {
                **_PLAYED,
                "rank": 1,
                "cards": _ANA,
                "zone_after": "dead",
                "reasons": [
                    _remark("largest_loss", "Your largest loss."),
                    _remark("busted", "It took your last chips."),
                ],
            }
        ],
        "xray": [{"above_bb": 0, "up_to_bb": 10, "situation": "all_in", "net_bb": -10.0, "hands": [HAND_ID]}],
        "notes": [_remark("luck_is_the_deck", "All-in luck measures the deck, not the decision.")],
    }
)
STATISTICS = _example({"hands": 1, "net_bb": -10.0, **_TALLIES})
LUCK = _example(
    {
        **_TOTAL,
        "curve": _CURVE,
        "adjusted": {
            **_TOTAL,
            **_PERCENTILE,
            "in_bounty_events": 0,
            "curve": _CURVE,
            "luckiest": [],
            "unluckiest": [{**_HAND, "adjusted": _ADJUSTED}],
        },
        "notes": [],
    }
)
