"""Tags and notes, inside the pages of what they are about."""

from django import template

from accounts.models import User
from hands.lines import HandLine
from imports.models import Dossier
from tournaments.models import Tournament
from web.note_editor import NoteEditor

register = template.Library()


@register.simple_tag
def tournament_note_editor(owner: User, tournament: Tournament) -> NoteEditor:
    return NoteEditor.of_tournament(owner, tournament)


@register.simple_tag
def hand_note_editor(owner: User, line: HandLine) -> NoteEditor:
    dossier = Dossier.objects.defer("facts").get(owner=owner, public_id=line.tournament_id)
    return NoteEditor.of_hand(owner, dossier, line.number)
