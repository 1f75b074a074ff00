"""Home games: ledgers, the fewest transfers, game nights, groups and share links."""
