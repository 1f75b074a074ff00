"""What the API reads and shows. The rules are in `bankroll.facts` and the services."""
