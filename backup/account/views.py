from typing import Any

from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.downloads import DownloadView
from core.api.requests import validated

from .deletion import delete_account
from .export import export_download


class AccountDeletionSerializer(serializers.Serializer[Any]):
    password = serializers.CharField(max_length=256, trim_whitespace=False, write_only=True)


class ExportView(DownloadView):
    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    def get(self, request: Request) -> StreamingHttpResponse:
        """Everything in the account as a ZIP, with the rooms' text for each tournament."""
        return export_download(signed_in(request))


class DeletionView(APIView):
    @extend_schema(request=AccountDeletionSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Delete the account and all its data. This cannot be undone."""
        delete_account(user=signed_in(request), **validated(AccountDeletionSerializer, request.data))
        return Response(status=204)
