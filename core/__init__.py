"""Money, messages, tables, problem responses and jobs. Knows no poker."""
