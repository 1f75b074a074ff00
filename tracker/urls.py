from django.urls import path

from . import views

urlpatterns = [
    path("stats/", views.HeroView.as_view()),
    path("stats/grid/", views.GridView.as_view()),
    path("players/", views.OpponentsView.as_view()),
    path("players/<str:id>/", views.OpponentView.as_view()),
    path("players/<str:id>/hands/", views.SharedHandsView.as_view()),
    path("hands/<str:id>/players/", views.TableView.as_view()),
]
