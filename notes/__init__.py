"""What a player writes: tags and notes on hands and tournaments, and notes on opponents."""
