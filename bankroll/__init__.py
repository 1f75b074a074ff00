"""Sessions, bankrolls per room and currency, and reserve rules."""
