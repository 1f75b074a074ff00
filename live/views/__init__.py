"""The API: for the host, and for those who have a link."""
