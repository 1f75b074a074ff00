"""Real files from several players, against answers that were worked out independently."""

import json

from tests.support import ok
from tests.tournaments.files import tournament, upload

FIGURES = (
    "currency",
    "buy_in",
    "entries",
    "investment",
    "cash",
    "tickets",
    "place",
    "field",
    "status",
    "itm",
)


def test_real_files_give_the_reference_answers(api, cases):
    folder = cases / "rooms"
    wrong = []
    for case in json.loads((folder / "expected.json").read_text()):
        report = upload(api, *((name, (folder / name).read_bytes()) for name in case["files"]))
        row, expected = (
            tournament(api, case["tournament_id"]),
            {key: case[key] for key in FIGURES if key in case},
        )
        if "hands" in case:
            expected["hands"] = case["hands"] - case.get("damaged_hands", 0)
        wrong += [
            (row["number"], key, row[key], value) for key, value in expected.items() if row[key] != value
        ]
        ok(api.delete(f"/api/v1/imports/{report['id']}/"), 204)
    assert wrong == []
