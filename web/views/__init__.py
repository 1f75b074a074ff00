"""Pages, one module for each area, with its own `urlpatterns`."""
