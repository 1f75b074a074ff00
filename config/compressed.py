"""The routes whose large replies are compressed. `core/compressed_replies.py` says why the others are not.

List a route only if it shows no token, share or co-host link or Pix detail. Pages hold a CSRF token.
"""

_API = """
    audits/ audits/<pk>/ closings/ imports/ imports/<pk>/ limits/
    bankroll-entries/ bankroll-entries/export/ bankrolls/ bankrolls/<pk>/history/
    cash/hands/ cash/hands/export/ cash/statement/
    drill/ push-fold/leaks/ study-items/ study-items/<pk>/ study-plan/
    overview/ overview/year/ overview/year/export/ exchange-rates/
    equity/ groups/<pk>/standings/ notes/ tags/
    hands/ hands/<id>/ hands/<id>/ohh/ hands/<id>/players/ hands/<id>/text/
    players/ players/<id>/ players/<id>/hands/ stats/ stats/grid/
    review/luck/ review/stats/ statement/ statement/risk/
    sessions/ sessions/export/ sessions/import/ sessions/simulation/ sessions/stats/
    tournaments/ tournaments/export/ tournaments/<id>/hands/ tournaments/<id>/ohh/ tournaments/<id>/review/
    tournaments/<pk>/ tournaments/<pk>/push-fold/ tournaments/<pk>/report/
"""

_MIXED = "changes/ jobs/ jobs/<pk>/"
"""These show objects of many kinds. A reply that happens to hold a secret is told by its fields' names."""

COMPRESSED_ROUTES = frozenset(
    ["/api/schema/", *(f"/api/v1/{route}" for route in [*_API.split(), *_MIXED.split()])]
)
