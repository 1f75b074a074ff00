from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from accounts.models import User
from core.api.requests import validated
from core.api.views import OwnedViewSet
from hands.selectors.stored import own_hand
from notes.models import Note
from notes.selectors import own_notes
from notes.serializers import NoteQuerySerializer
from notes.services import delete_note
from notes.subjects import Subject
from notes.views import NoteView
from tournaments.noted import subject_of, with_subjects
from tournaments.serializers.notes import NotedSerializer


class TournamentNoteView(NoteView):
    def subject(self, owner: User, public_id: UUID) -> Subject:
        return subject_of(get_object_or_404(owner.tournaments, pk=public_id))


class HandNoteView(NoteView):
    def subject(self, owner: User, public_id: str) -> Subject:
        if (hand := own_hand(owner, public_id)) is None:
            raise Http404
        return Subject.of_hand(hand.dossier, hand.number)


class NoteViewSet(OwnedViewSet[Note]):
    queryset = Note.objects.all()
    serializer_class = NotedSerializer
    state_fields = NoteView.state_fields

    @extend_schema(parameters=[NoteQuerySerializer])
    def list(self, request: Request) -> Response:
        """Every hand and tournament that has tags or a note, the latest written first."""
        owner = signed_in(request)
        notes = own_notes(owner, **validated(NoteQuerySerializer, request.query_params))
        page = self.paginate_queryset(self.filter_queryset(notes))
        return self.get_paginated_response(NotedSerializer(with_subjects(owner, page or []), many=True).data)

    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(NotedSerializer(with_subjects(signed_in(request), [self.get_object()])[0]).data)

    def destroy(self, request: Request, pk: str) -> Response:
        """Delete a note and its tags, even if its hand or tournament is no longer imported."""
        delete_note(note=self.get_object())
        return Response(status=204)
