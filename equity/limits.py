from core.limits import Limit

ICM_PLAYERS = Limit("icm_players", 16, "ICM takes at most %(maximum)s players. Send fewer stacks.")
PUSH_FOLD_PLAYERS = Limit(
    "push_fold_players", 9, "Push/fold takes at most %(maximum)s players. Send fewer stacks."
)
PUSH_FOLD_PAYOUTS = Limit(
    "push_fold_payouts", 100, "Push/fold takes at most %(maximum)s payouts. Send only those still to be won."
)
PUSH_FOLD_STACK = Limit(
    "push_fold_stack_bb",
    1_000,
    "Push/fold takes stacks of at most %(maximum)s big blinds. Give them in big blinds, not in chips.",
)
