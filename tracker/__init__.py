"""A tracker's statistics, of the hero and of opponents, across tournaments and cash."""
