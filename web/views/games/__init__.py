"""Home games: the calculator, saved nights, groups, and plans that combine nights."""

from django.urls import path

from settlement.models import Game, Tab

from . import editor, groups, members, nights, plans

urlpatterns = [
    path("settle/", editor.calculator, name="settle"),
    path("games/", nights.history, name="nights"),
    path("games/<uuid:pk>/", nights.night, name="night"),
    path("games/<uuid:pk>/correct/", editor.correct, name="correct-night"),
    path("games/<uuid:pk>/delete/", nights.delete, name="delete-night"),
    path("games/<uuid:pk>/session/", nights.own_session, name="night-session"),
    path("games/<uuid:pk>/link/", plans.change_link, {"model": Game}, name="night-link"),
    path("games/players/<uuid:pk>/", nights.payment_details, name="night-player"),
    path("games/transfers/<uuid:pk>/", plans.mark, name="mark-transfer"),
    path("games/transfers/<uuid:pk>/part/", plans.pay_part, name="pay-part"),
    path("games/transfers/<uuid:pk>/claim/", plans.answer_claim, name="answer-claim"),
    path("groups/", groups.overview, name="groups"),
    path("groups/<uuid:pk>/", groups.group, name="group"),
    path("groups/<uuid:pk>/edit/", groups.rename, name="rename-group"),
    path("groups/<uuid:pk>/delete/", groups.delete, name="delete-group"),
    path("groups/<uuid:pk>/combine/", plans.combine, name="combine-nights"),
    path("groups/<uuid:pk>/members/new/", members.add, name="add-member"),
    path("groups/members/<uuid:pk>/", members.edit, name="member"),
    path("groups/members/<uuid:pk>/merge/", members.merge, name="merge-members"),
    path("groups/members/merging/<uuid:pk>/", members.merging, name="merging-members"),
    path("groups/members/<uuid:pk>/delete/", members.delete, name="delete-member"),
    path("groups/plans/<uuid:pk>/", plans.tab, name="tab"),
    path("groups/plans/<uuid:pk>/link/", plans.change_link, {"model": Tab}, name="tab-share-link"),
    path("groups/plans/<uuid:pk>/delete/", plans.delete, name="delete-tab"),
]
