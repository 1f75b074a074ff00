import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from accounts.entitlements import require, take_slots
from accounts.plans import Feature
from core.errors import Forbidden
from tests.support import at_once, ok


def test_a_feature_names_the_plan_that_has_it(sign_up, settings):
    settings.UPGRADE_URL = "https://example.com/plans"
    pro = sign_up(plan="pro").user
    require(pro, Feature.TOURNAMENT_ANALYSIS)
    with pytest.raises(Forbidden, match=r"needs the Max plan\. Upgrade at https://example\.com/plans"):
        require(pro, Feature.MENTOR_REPORT)


def test_slots_are_taken_all_or_none(sign_up):
    user = sign_up().user
    take_slots(user, 7)
    with pytest.raises(Forbidden, match="places left: 3"):
        take_slots(user, 4)
    assert user.slots.count() == 7


@pytest.mark.django_db(transaction=True)
def test_only_one_of_many_racing_requests_gets_the_last_place(sign_up):
    user = sign_up().user
    with transaction.atomic():
        take_slots(user, 9)

    def race(_):
        try:
            with transaction.atomic():
                return len(take_slots(user))
        except Forbidden:
            return 0

    assert sum(at_once(race, 8)) == 1


def test_a_downgrade_deletes_nothing(api):
    take_slots(api.user, 12)
    call_command("set_plan", api.user.email.upper(), "Free")
    assert ok(api.get("/api/v1/me/"))["sessions"] == {"used": 12, "limit": 10}


def test_set_plan_names_an_unknown_address(db):
    with pytest.raises(CommandError, match=r"who@example\.com"):
        call_command("set_plan", "who@example.com", "pro")
