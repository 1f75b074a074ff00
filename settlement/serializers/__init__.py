"""What the API takes (`requests`), and what it returns (`replies`, `groups`)."""
