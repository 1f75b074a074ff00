from core.limits import Limit
from core.remarks import N_

BACKUP_BYTES = Limit("backup_bytes", 64 * 2**20, N_("A backup can hold at most %(maximum)s bytes."))
BACKUP_VALUES = Limit("backup_values", 4_000_000, N_("A backup can hold at most %(maximum)s values."))
BACKUP_RECORDS = Limit(
    "backup_records", 200_000, N_("A backup can hold at most %(maximum)s records of one kind.")
)
