"""GGPoker, as PokerCraft exports it."""
