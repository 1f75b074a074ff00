"""Cards, ranges, equity, pot odds, outs, ICM and push/fold."""
