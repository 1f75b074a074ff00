"""A night while it is played: the host's pages, a co-host's, and what the table follows."""

from django.urls import path

from . import host, installing, links

urlpatterns = [
    path("live/", host.start, name="live"),
    path("live/<uuid:pk>/", host.night, name="live-night"),
    path("live/<uuid:pk>/board/", host.board, name="live-board"),
    path("live/<uuid:pk>/settings/", host.settings, name="live-settings"),
    path("live/<uuid:pk>/payouts/", host.payouts, name="live-payouts"),
    path("live/<uuid:pk>/blinds/", host.levels, name="live-levels"),
    path("live/<uuid:pk>/links/", host.links, name="live-links"),
    path("live/<uuid:pk>/close/", host.close, name="close-live-night"),
    path("live/<uuid:pk>/reopen/", host.reopen, name="reopen-live-night"),
    path("live/<uuid:pk>/delete/", host.delete, name="delete-live-night"),
    path("groups/<uuid:pk>/chips/", host.chip_set, name="chip-set"),
    path("c/<slug:token>/", links.co_host, name="co-host"),
    path("c/<slug:token>/board/", links.co_host_board, name="co-host-board"),
    # This comes before the saved nights' own route, and passes their links on to it.
    path("s/<slug:token>/", links.follow),
    path("s/<slug:token>/board/", links.followed_board, name="followed-board"),
    path("s/<slug:token>/clock/", links.clock, name="followed-clock"),
    path("app.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service-worker"),
]
