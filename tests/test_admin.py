from django.apps import apps
from django.contrib import admin
from django.urls import reverse

from accounts.models import User
from scripts.messages import apps as our_apps


def test_every_model_has_an_admin_whose_list_and_search_open(client, db):
    client.force_login(User.objects.create_superuser("operator@example.com"))
    inlined = {inline.model for page in admin.site._registry.values() for inline in page.inlines}
    ours = {model for model in apps.get_models() if model._meta.app_label in our_apps()}
    for model in ours - inlined:
        address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert client.get(address, {"q": "ana"}).status_code == 200, model
