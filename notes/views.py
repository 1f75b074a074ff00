from abc import ABC, abstractmethod
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.models import User
from core.api.requests import validated

from .models import Note
from .selectors import note_on, tags_in_use
from .serializers import NoteSerializer, TagSerializer, WriteNoteSerializer
from .services import write_note
from .subjects import Subject

_NOTHING_WRITTEN: dict[str, Any] = {"tags": [], "note": "", "updated_at": None}


class NoteView(APIView, ABC):
    """For the packages above, which know what the id in a route stands for."""

    state_fields = ("tags", "note")

    @abstractmethod
    def subject(self, owner: User, public_id: Any) -> Subject:
        """Raises `Http404` for what is not the owner's."""

    @extend_schema(responses=NoteSerializer)
    def get(self, request: Request, id: Any) -> Response:  # noqa: A002
        """Its tags and note. Both are empty until something is written."""
        owner = signed_in(request)
        return _reply(note_on(owner, self.subject(owner, id)))

    @extend_schema(request=WriteNoteSerializer, responses=NoteSerializer)
    def put(self, request: Request, id: Any) -> Response:  # noqa: A002
        """Replace its tags and note, on any plan. They outlive re-imports."""
        owner = signed_in(request)
        subject = self.subject(owner, id)
        return _reply(
            write_note(owner=owner, subject=subject, **validated(WriteNoteSerializer, request.data))
        )

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: Any) -> Response:  # noqa: A002
        """Delete its tags and note."""
        owner = signed_in(request)
        write_note(owner=owner, subject=self.subject(owner, id), tags=[], note="")
        return Response(status=204)


class TagsView(ListAPIView[Any]):
    """The tags in use, the most used first."""

    serializer_class = TagSerializer
    filter_backends = []

    def get_queryset(self) -> Any:
        return tags_in_use(signed_in(self.request))


def _reply(note: Note | None) -> Response:
    return Response(NoteSerializer(note).data if note else _NOTHING_WRITTEN)
