from core.limits import Limit

BATCH_WRITES = Limit("batch_writes", 100, "A batch can hold at most %(maximum)s writes. Send it in parts.")
