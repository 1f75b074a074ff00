"""What an operator sees of a running service: logs, probes and metrics. None of it holds users' data."""
