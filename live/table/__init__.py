"""What a log adds up to. Values in, values out: nothing here knows Django."""
