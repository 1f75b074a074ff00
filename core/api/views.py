"""Bases for the API's views."""

from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from rest_framework.permissions import AllowAny
from rest_framework.views import APIView
from rest_framework.viewsets import GenericViewSet

M = TypeVar("M", bound=Model)


class PublicView(APIView):
    """Needs no account, and does not mind a stale token."""

    authentication_classes = []
    permission_classes = [AllowAny]


class OwnedViewSet(GenericViewSet[M]):
    """Every query starts from the owner, so another user's object is a 404."""

    owner_lookup = "owner"

    def get_queryset(self) -> QuerySet[M]:
        owned: dict[str, Any] = {self.owner_lookup: self.request.user.pk}
        return super().get_queryset().filter(**owned)
