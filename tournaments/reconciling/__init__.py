"""From all the texts about one tournament to what it cost and paid. Order and repetition change nothing."""
