"""Online tournaments: the rooms' files, what each event paid, and how it was played."""
