"""Values in, values out. Money is in minor units of one currency, and times are Unix seconds."""
