from core.limits import Limit

LEDGER_BYTES = Limit(
    "ledger_bytes", 2**20, "A ledger can hold at most %(maximum)s bytes. Send one game at a time."
)
LEDGER_WORKBOOK_BYTES = Limit(
    "ledger_workbook_unpacked_bytes",
    3 * 2**20,
    "A workbook can unpack to at most %(maximum)s bytes. Save the sheet as CSV and send that.",
)
LEDGER_ROWS = Limit(
    "ledger_rows", 5000, "A ledger can have at most %(maximum)s rows. Send one game at a time."
)
PLAYERS = Limit("game_players", 500, "A game can have at most %(maximum)s players.")
NAME_LENGTH = Limit("player_name_length", 60, "A name can have at most %(maximum)s characters.")
GROUPS = Limit("groups", 200, "You can have at most %(maximum)s groups. Delete one first.")
MEMBERS = Limit("group_members", 2000, "A group can have at most %(maximum)s members.")
ALIASES = Limit("member_aliases", 200, "A member can have at most %(maximum)s aliases.")
COSTS = Limit("game_costs", 50, "A game can have at most %(maximum)s shared costs.")
COST_DESCRIPTION_LENGTH = Limit(
    "cost_description_length", 100, "A cost's description can have at most %(maximum)s characters."
)
