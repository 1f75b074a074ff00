import re

import pytest

from tests.notes.scene import API, Scene, imported, read, write
from tests.support import ok
from tests.tournaments.files import stars_summary, upload
from tests.web.support import HTMX, text_of


@pytest.fixture
def api(sign_up):
    return sign_up(plan="free")


@pytest.fixture
def scene(api):
    return imported(api)


def page_of(subject):
    return f"/{subject}/" if subject.startswith("tournaments") else f"/tournaments/{subject}/"


@pytest.mark.parametrize(
    ("kind", "search"),
    list(zip(Scene._fields, ("/tournaments/", "/study/hands/", "/statement/cash/hands/"), strict=True)),
)
def test_the_editor_saves_links_each_tag_to_its_search_and_deletes(api, player, scene, kind, search):
    subject = getattr(scene, kind)
    page, typed = page_of(subject), {"tags": "C&C, pós,", "note": "Fold.\r\nAlways."}
    assert "Saved." in text_of(player.post(f"{page}note/", typed, headers=HTMX))
    assert read(api, subject) == (["C&C", "pós"], "Fold.\nAlways.")
    assert f'href="{search}?tag=C%26C"' in player.get(page).content.decode()

    assert player.post(f"{page}note/", typed | {"delete": "true"})["Location"] == page
    assert read(api, subject) == ([], "")


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_refusal_keeps_what_was_typed_and_what_was_stored(api, player, scene, headers):
    write(api, scene.hand, "ICM")
    response = player.post(f"{page_of(scene.hand)}note/", {"tags": "x" * 41, "note": "Mine"}, headers=headers)
    assert re.search("A tag can have at most 40 characters.* Mine", text_of(response))
    assert read(api, scene.hand) == (["ICM"], "")


def test_the_editor_offers_the_tags_of_every_kind(api, player, scene):
    write(api, scene.tournament, "ICM")
    assert re.search(
        r'<button[^>]+value="ICM"', player.get(page_of(scene.cash_hand), headers=HTMX).content.decode()
    )


def test_the_tournament_list_shows_tags_and_filters_by_them(api, player, scene):
    upload(api, stars_summary(4002))
    assert b'name="tag"' not in player.get("/tournaments/").content
    write(api, scene.tournament, "Satélite")
    write(api, scene.hand, "Blefe")
    listed = text_of(player.get("/tournaments/"))
    assert ("#4001 Satélite" in listed, "#4002 Satélite" in listed, "Blefe" in listed) == (True, False, False)

    response = player.get("/tournaments/", {"tag": "satelite"})
    assert re.findall(r"#\d+", text_of(response)) == ["#4001"]
    assert '<option value="satelite" selected>Satélite<' in response.content.decode()


def test_the_list_of_notes_filters_and_deletes_even_what_is_no_longer_imported(api, player, scene):
    assert "Nothing written yet" in text_of(player.get("/study/notes/"))
    for subject, note in zip(scene, ("Deep run", "Too loose", "Thin value"), strict=True):
        write(api, subject, note.split()[0], note=note)
    assert re.search("Thin value.*Too loose.*Deep run", text_of(player.get("/study/notes/")))

    ok(api.delete(f"{API}{scene.tournament}/"), 204)
    response = player.get("/study/notes/", {"tag": "too"})
    assert "Hand #4001001 No longer imported" in text_of(response)
    (delete,) = re.findall(r'action="(/study/notes/[^"]+)"', response.content.decode())
    left = text_of(player.post(delete, follow=True))
    assert ("Too loose" in left, "Deep run" in left) == (False, True)
