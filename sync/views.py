import json

from django.http import HttpResponse, JsonResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.problems import MEDIA_TYPE
from core.api.requests import validated

from .batches import Refused, write_all
from .feed import changes_after
from .serializers import BatchRepliesSerializer, BatchSerializer, ChangesQuerySerializer, ChangesSerializer


class ChangesView(APIView):
    @extend_schema(parameters=[ChangesQuerySerializer], responses=ChangesSerializer)
    def get(self, request: Request) -> Response:
        """What was written or deleted since a cursor. One that is too old gets 410 `cursor_expired`."""
        query = validated(ChangesQuerySerializer, request.query_params)
        page = changes_after(signed_in(request), query["cursor"], query["page_size"], {"request": request})
        return Response(vars(page))


class BatchView(APIView):
    @extend_schema(request=BatchSerializer, responses=BatchRepliesSerializer)
    def post(self, request: Request) -> HttpResponse:
        """Several writes in order, stored whole or not at all. A refusal is that of the write at its `index`."""
        writes = validated(BatchSerializer, request.data)["writes"]
        try:
            replies = write_all(request._request, signed_in(request), writes)
        except Refused as refused:
            wait = {name: value for name, value in refused.response.items() if name == "Retry-After"}
            return JsonResponse(
                refused.problem, status=refused.response.status_code, content_type=MEDIA_TYPE, headers=wait
            )
        results = [
            {"status": each.status_code, "body": json.loads(each.content or "null"), "etag": each.get("ETag")}
            for each in replies
        ]
        return Response({"results": results})
