"""What every list takes: `page`, `page_size` and `updated_since`."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.filters import BaseFilterBackend
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.views import APIView

from .fields import InstantField
from .requests import validated

PAGING = [OpenApiParameter("page", int), OpenApiParameter("page_size", int, description="Up to 500.")]
"""For the schema of a view that pages by hand."""


class Pagination(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 500


class _UpdatedSince(serializers.Serializer[Any]):
    updated_since = InstantField(required=False)


class UpdatedSinceFilter(BaseFilterBackend):
    def filter_queryset(self, request: Request, queryset: QuerySet[Any], view: APIView) -> QuerySet[Any]:
        since = validated(_UpdatedSince, request.query_params).get("updated_since")
        return queryset.filter(updated_at__gte=since) if since else queryset

    def get_schema_operation_parameters(self, view: APIView) -> list[dict[str, Any]]:
        return [
            {
                "name": "updated_since",
                "in": "query",
                "required": False,
                "description": "Only what changed at or after this time.",
                "schema": {"type": "string", "format": "date-time"},
            }
        ]
