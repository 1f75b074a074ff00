import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from live.models import LiveGame
from tests.web.support import text_of
from web.navigation import AREAS


def test_the_demo_account_has_something_on_every_page_of_the_menu(client, db):
    call_command("demo", days=8)
    client.force_login(User.objects.get(email="demo@feltbook.localhost"))
    for section in (section for area in AREAS for section in area.sections):
        response = client.get(section.path, follow=True)
        assert text_of(response)
        is_calculator = section.path.startswith(("/settle/", "/equity/"))
        assert is_calculator or b'class="empty"' not in response.content, section.path
    nights = LiveGame.objects.order_by("created_at")
    assert [(each.kind, each.game and len(each.game.costs)) for each in nights] == [
        ("cash", 1),
        ("tournament", 0),
        ("cash", None),
    ]
    assert [each.game.warnings for each in nights[:2]] == [[], []]
    with pytest.raises(CommandError, match="already has an account"):
        call_command("demo")
