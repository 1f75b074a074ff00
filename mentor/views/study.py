from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from core.api.requests import validated
from core.api.views import OwnedViewSet
from mentor import selectors, services
from mentor.models import StudyItem
from mentor.serializers.study import (
    HandToQueueSerializer,
    StudiedHandSerializer,
    StudyChangeSerializer,
    StudyFilterSerializer,
    StudyItemSerializer,
)
from tournaments.models import Tournament

_EXAMPLE = OpenApiExample(
    "Annotate and mark", {"note": "Push any ace here.", "studied": True}, request_only=True
)


class StudyItemViewSet(OwnedViewSet[StudyItem]):
    queryset = StudyItem.objects.all()
    serializer_class = StudyItemSerializer
    state_fields = ("id", "updated_at")

    @extend_schema(parameters=[StudyFilterSerializer])
    def list(self, request: Request) -> Response:
        """The study queue, the latest additions first. `POST tournaments/{id}/study/` fills it."""
        owner, wanted = signed_in(request), validated(StudyFilterSerializer, request.query_params)
        if "tournament" in wanted:
            wanted["tournament"] = get_object_or_404(Tournament, owner=owner, pk=wanted["tournament"])
        page = self.paginate_queryset(self.filter_queryset(selectors.study_items(owner, **wanted)))
        hands = selectors.queued_hands(owner, page or [])
        return self.get_paginated_response(StudyItemSerializer(hands, many=True).data)

    @extend_schema(request=HandToQueueSerializer, responses={201: StudyItemSerializer})
    def create(self, request: Request) -> Response:
        """Queue any hand that you played, in a tournament or at a cash table. Needs Max."""
        owner, asked = signed_in(request), validated(HandToQueueSerializer, request.data)
        item = services.queue_hand(owner=owner, hand_id=asked["hand"], chosen_id=asked.get("chosen_id"))
        return Response(StudyItemSerializer(selectors.queued_hands(owner, [item])[0]).data, 201)

    @extend_schema(responses=StudiedHandSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """A queued hand, street by street, with pot odds, equities and its push/fold grade."""
        return Response(StudiedHandSerializer(selectors.study(signed_in(request), self.get_object())).data)

    @extend_schema(request=StudyChangeSerializer, examples=[_EXAMPLE])
    def partial_update(self, request: Request, pk: str) -> Response:
        """Annotate it, or mark it studied. Both survive re-imports. Writing a note needs Max."""
        owner, item = signed_in(request), self.get_object()
        services.update_study_item(owner=owner, item=item, **validated(StudyChangeSerializer, request.data))
        return Response(StudyItemSerializer(selectors.queued_hands(owner, [item])[0]).data)

    def destroy(self, request: Request, pk: str) -> Response:
        """Take it off the queue, with its note."""
        services.remove_study_item(item=self.get_object())
        return Response(status=204)
