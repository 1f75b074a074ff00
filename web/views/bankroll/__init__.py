"""The bankroll: sessions and their statistics, balances, limits, and the books as files."""

from django.urls import path

from . import balances, entries, files, limits, running, sessions, statistics, tickets

urlpatterns = [
    path("sessions/", sessions.history, name="sessions"),
    path("sessions/new/", sessions.log, name="log-session"),
    path("sessions/start/", running.start, name="start-session"),
    path("sessions/running/<uuid:pk>/", running.clock, name="running-session"),
    path("sessions/running/<uuid:pk>/edit/", running.edit, name="edit-running-session"),
    path("sessions/running/<uuid:pk>/finish/", running.finish, name="finish-session"),
    path("sessions/running/<uuid:pk>/discard/", running.discard, name="discard-session"),
    path(
        "sessions/running/<uuid:pk>/rebuys/<uuid:rebuy_id>/remove/", running.remove_rebuy, name="remove-rebuy"
    ),
    path("sessions/export/", sessions.export, name="export-sessions"),
    path("sessions/limits/", limits.monthly, name="own-limits"),
    path("sessions/statistics/", statistics.overview, name="statistics"),
    path("sessions/statistics/simulation/", statistics.simulation, name="simulation"),
    path("sessions/<uuid:pk>/", sessions.edit, name="edit-session"),
    path("sessions/<uuid:pk>/counted/", sessions.choose_counted, name="session-counts"),
    path("sessions/<uuid:pk>/delete/", sessions.delete, name="delete-session"),
    path("sessions/<uuid:pk>/in-balance/", sessions.already_in_balance, name="session-in-balance"),
    path("bankrolls/", balances.overview, name="bankrolls"),
    path("bankrolls/merge/", balances.merge, name="merge-rooms"),
    path("bankrolls/<uuid:pk>/", balances.bankroll, name="bankroll"),
    path("bankrolls/<uuid:pk>/rule/", balances.rule, name="reserve-rule"),
    path("bankrolls/<uuid:pk>/tickets/", tickets.wallet, name="tickets"),
    path("bankrolls/tickets/<uuid:pk>/", tickets.of_tournament, name="how-paid"),
    path("bankrolls/entries/", entries.history, name="entries"),
    path("bankrolls/entries/new/", entries.record, name="record-entry"),
    path("bankrolls/entries/export/", entries.export, name="export-entries"),
    path("bankrolls/entries/<uuid:pk>/", entries.edit, name="edit-entry"),
    path("bankrolls/entries/<uuid:pk>/delete/", entries.delete, name="delete-entry"),
    path("data/", files.overview, name="own-data"),
    path("data/backup/", files.backup, name="download-backup"),
    path("data/restoring/<uuid:pk>/", files.restoring, name="restoring"),
    path("data/import/", files.import_table, name="import-table"),
    path("data/import/<uuid:pk>/", files.importing, name="importing-table"),
]
