"""The review's reads. Those that need a plan check it, so that every door is gated alike."""
