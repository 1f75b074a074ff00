from core.limits import Limit

ICM_PLAYERS = Limit("icm_players", 16, "ICM takes at most %(maximum)s players. Send fewer stacks.")
