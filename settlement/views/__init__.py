"""The API's doors: `public` needs no account, and the rest is the host's."""
