"""How the player is doing: every source of results together, exchange rates, and the year's report."""
