"""Going over tournaments: one at a time, a hand at a time, and all together."""

from django.urls import path

from . import career, mentor, notes, payouts, practice, queue, replay, tournament

urlpatterns = [
    path("tournaments/<uuid:pk>/", tournament.overview, name="tournament"),
    path("tournaments/<uuid:pk>/hands/", tournament.hands, name="tournament-hands"),
    path("tournaments/<uuid:pk>/push-fold/", mentor.push_fold, name="tournament-push-fold"),
    path("tournaments/<uuid:pk>/report/", mentor.report, name="tournament-report"),
    path("tournaments/<uuid:pk>/push-fold/delete/", mentor.delete_review, name="delete-review"),
    path("tournaments/<uuid:pk>/report/delete/", mentor.delete_report, name="delete-report"),
    path("tournaments/<uuid:pk>/queue/", queue.of_tournament, name="tournament-queue"),
    path("tournaments/hands/<str:hand_id>/", replay.replayer, name="replay"),
    path("tournaments/hands/<str:hand_id>/text/", replay.text, name="replay-text"),
    path("tournaments/hands/<str:hand_id>/ohh/", replay.ohh, name="replay-ohh"),
    path("tournaments/<uuid:pk>/ohh/", replay.tournament_ohh, name="hands-ohh"),
    path("study/", career.zones, name="study"),
    path("study/luck/", career.luck, name="study-luck"),
    path("study/leaks/", career.leaks, name="study-leaks"),
    path("tournaments/<uuid:pk>/payouts/", payouts.payouts, name="tournament-payouts"),
    path("tournaments/hands/<str:hand_id>/queue/", queue.add, name="queue-hand"),
    path("study/plan/", practice.plan, name="study-plan"),
    path("study/plan/follow/", practice.follow_imports, name="follow-imports"),
    path("study/drill/", practice.drill, name="drill"),
    path("study/hands/", career.search, name="study-hands"),
    path("study/notes/", notes.whole, name="study-notes"),
    path("study/notes/<uuid:pk>/delete/", notes.delete, name="delete-note"),
    path("tournaments/<uuid:pk>/note/", notes.of_tournament, name="tournament-note"),
    path("tournaments/hands/<str:hand_id>/note/", notes.of_hand, name="hand-note"),
    path("study/queue/", queue.whole, name="study-queue"),
    path("study/queue/<uuid:pk>/", queue.one, name="queued-hand"),
    path("study/queue/<uuid:pk>/remove/", queue.remove, name="remove-queued-hand"),
]
