from dataclasses import replace

import pytest

from core.errors import Refusal
from core.limits import LIMITS
from notes import services
from notes.models import PlayerNote
from notes.selectors import player_notes


def note(user, name="Bob", network="pokerstars", **written):
    return services.note_player(owner=user, network=network, name=name, **written)


def test_a_note_belongs_to_one_name_on_one_network_for_one_user(user, stranger):
    note(user, note="Limps", colour="red")
    note(user, note="Calls\r\ntoo much ", colour="green")
    note(user, "bob", colour="blue")
    note(user, "Cid", "winamax", colour="blue")
    note(stranger.user, "Cid", colour="blue")
    found = player_notes(user, "pokerstars", ["Bob", "Cid"])
    assert {name: (each.note, each.colour) for name, each in found.items()} == {
        "Bob": ("Calls\ntoo much", "green")
    }


def test_an_empty_note_deletes_its_row(user):
    note(user, note="Limps")
    assert note(user, note=" ", colour="") is None
    assert not PlayerNote.objects.exists()


@pytest.mark.parametrize(
    ("field", "value"), [("note", "x" * 2001), ("colour", "beige")], ids=["long", "beige"]
)
def test_a_bad_note_is_refused_and_the_old_one_stays(user, field, value):
    note(user, note="Limps")
    with pytest.raises(Refusal) as refusal:
        note(user, **{field: value})
    assert (refusal.value.field, PlayerNote.objects.get().note) == (field, "Limps")


def test_a_full_account_can_rewrite_a_note_but_not_add_one(user, monkeypatch):
    monkeypatch.setitem(LIMITS, "player_notes", services.PLAYER_NOTES)
    monkeypatch.setattr(services, "PLAYER_NOTES", replace(services.PLAYER_NOTES, maximum=1))
    note(user, colour="red")
    note(user, colour="blue")
    with pytest.raises(Refusal, match="At most 1 opponents"):
        note(user, "Cid", colour="red")
    assert list(PlayerNote.objects.values_list("name", "colour")) == [("Bob", "blue")]
