"""Phones retry, and a retried POST must not record money twice.

`middleware` covers every view, so that none has to remember. The API takes the key from a header, and pages
from the hidden field that `{% load idempotency %}{% idempotency_field %}` writes.
"""

HEADER = "Idempotency-Key"
FIELD = "idempotency_key"
REPLAYED_HEADER = "Idempotent-Replayed"
LONGEST_KEY = 255
DAYS_KEPT = 7

# What is sent to these routes, and what they answer, holds passwords and tokens.
SECRET_ROUTES = "/api/v1/auth/"
