"""On views of its own, which know nothing of keys. Each takes a slot, as a thing that must happen once."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.http import HttpResponse, HttpResponseRedirect
from django.template import Context, Template
from django.test.client import encode_multipart
from django.urls import include, path
from django.utils import timezone
from rest_framework.parsers import JSONParser, MultiPartParser
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Slot
from core.api.views import PublicView
from core.errors import Refusal
from core.idempotency import replies
from core.models import KeptReply
from scripts.service import PASSWORD
from tests.support import at_once, ok, refused

pytestmark = pytest.mark.urls(__name__)


class Write(APIView):
    schema = None
    parser_classes = [JSONParser, MultiPartParser]

    def post(self, request):
        slot = Slot.objects.create(owner=request.user)
        if request.data.get("refuse"):
            raise Refusal("no", "No.")
        if request.data.get("crash"):
            raise RuntimeError
        return Response({"id": slot.pk, "read": [len(file.read()) for file in request.FILES.values()]}, 201)


class Read(APIView):
    schema = None
    parser_classes = [MultiPartParser]

    def post(self, request):
        if request.data.get("refuse"):
            raise Refusal("no", "No.")
        return Response(
            {"blocks_writers": connection.in_atomic_block, "id": Slot.objects.create(owner=request.user).pk}
        )


class Calculate(PublicView):
    schema = None

    def post(self, request):
        return Response(request.data)


def page(request):
    if not request.POST["amount"]:
        return HttpResponse("the form again")
    return HttpResponseRedirect(f"/saved/{Slot.objects.create(owner=request.user).pk}/")


urlpatterns = [
    path("api/v1/write/", Write.as_view()),
    path("api/v1/calculate/", Calculate.as_view()),
    path("api/v1/read/", Read.as_view()),
    path("page/", page),
    path("", include("config.urls")),
]


def send(client, body, key="k1", route="write"):
    return client.post(f"/api/v1/{route}/", body, headers={"Idempotency-Key": key})


def test_a_retry_gets_the_first_reply_and_writes_nothing(api):
    first, again = send(api, {"a": 1}), send(api, {"a": 1})
    assert ok(first, 201) == ok(again, 201)
    assert (first.get("Idempotent-Replayed"), again["Idempotent-Replayed"]) == (None, "true")
    assert Slot.objects.count() == 1


def test_keys_belong_to_one_user_and_one_request(api, stranger):
    for client, key in [(api, "k1"), (api, "k2"), (stranger, "k1")]:
        ok(send(client, {"a": 1}, key), 201)
    refused(send(api, {"a": 2}), 409, "idempotency_key_reused")
    refused(send(api, {"a": 1}, "k" * 256), 400, "invalid_idempotency_key")
    assert Slot.objects.count() == 3


def test_a_refusal_or_a_crash_leaves_nothing_and_frees_the_key(api):
    api.raise_request_exception = False
    refused(send(api, {"refuse": True}), 400, "no")
    assert send(api, {"crash": True}).status_code == 500
    assert not Slot.objects.exists()
    ok(send(api, {}), 201)


def test_an_upload_is_the_same_under_another_boundary(api):
    def upload(boundary, content):
        body = encode_multipart(boundary, {"file": SimpleUploadedFile("a.csv", content)})
        kind = f"multipart/form-data; boundary={boundary}"
        return api.post("/api/v1/write/", body, content_type=kind, headers={"Idempotency-Key": "k"})

    content = b"x" * 65_390  # puts the last boundary across two chunks
    first = ok(upload("first-boundary-0123456789abcdef0123", content), 201)
    assert first["read"] == [len(content)]
    assert ok(upload("second", content), 201) == first
    refused(upload("second", content[:-1] + b"y"), 409, "idempotency_key_reused")


def test_calculators_credentials_and_strangers_leave_no_trace(api, anonymous):
    ok(send(api, {"ledger": "private"}, route="calculate"))
    refused(send(anonymous, {}), 401, "not_authenticated")
    assert "token" in ok(send(api, {"email": api.user.email, "password": PASSWORD}, route="auth/login"))
    ok(send(api, {}, route="auth/logout"), 204)
    assert not KeptReply.objects.exists()


def test_a_key_is_forgotten_after_a_week(api):
    ok(send(api, {}), 201)
    KeptReply.objects.update(created_at=timezone.now() - timedelta(days=8))
    ok(send(api, {"other": 1}), 201)
    assert KeptReply.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_retries_that_race_write_once(api):
    replies = at_once(lambda _: ok(send(api, {}), 201), 8)
    assert replies == [{"id": Slot.objects.get().pk, "read": []}] * 8


def send_large(client, **fields):
    body = {"file": SimpleUploadedFile("a.csv", bytes(100_000)), **fields}
    return client.post("/api/v1/read/", body, format="multipart", headers={"Idempotency-Key": "k"})


@pytest.mark.django_db(transaction=True)
def test_a_large_file_is_read_once_and_outside_any_transaction(api):
    refused(send_large(api, refuse="yes"), 400, "no")
    answers = at_once(lambda _: ok(send_large(api)), 4)
    assert answers == [{"id": Slot.objects.get().pk, "blocks_writers": False}] * 4
    refused(send_large(api, other="field"), 409, "idempotency_key_reused")


def test_a_large_file_whose_process_died_can_be_sent_again_later(api, monkeypatch):
    monkeypatch.setattr(replies, "WAIT_SECONDS", 0)
    first = ok(send_large(api))
    KeptReply.objects.update(status=0)
    refused(send_large(api), 409, "request_in_progress")
    KeptReply.objects.update(created_at=timezone.now() - replies.ABANDONED_AFTER)
    assert ok(send_large(api)) != first


def test_a_form_sent_twice_is_saved_once_unless_it_was_changed(client, user):
    field = Template("{% load idempotency %}{% idempotency_field %}").render(Context())
    client.force_login(user)

    def submit(amount):
        return client.post("/page/", {"idempotency_key": field.split('"')[-2], "amount": amount})

    assert submit("").content == b"the form again"
    assert not KeptReply.objects.exists()
    assert submit("5")["Location"] == submit("5")["Location"] != submit("6")["Location"]
    assert Slot.objects.count() == 2


def test_the_schema_offers_the_key_where_it_works(anonymous, settings):
    settings.ROOT_URLCONF = "config.urls"
    paths = anonymous.get("/api/schema/?format=json").json()["paths"]

    def offers_key(route):
        return any(each["name"] == "Idempotency-Key" for each in paths[route]["post"].get("parameters", []))

    assert offers_key("/api/v1/jobs/{id}/cancel/")
    assert not offers_key("/api/v1/auth/password/change/")
