"""What the tournaments paid, one currency at a time."""
