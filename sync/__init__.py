"""What lets a client keep a copy and work offline: the feed of changes, ETags, and batches of writes."""
