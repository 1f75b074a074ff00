"""PokerStars, in English and Portuguese."""
