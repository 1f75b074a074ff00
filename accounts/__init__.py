"""Users, tokens, plans and the session quota."""
