"""Adding up and converting, in plain Python."""
