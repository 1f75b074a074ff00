"""Why a short-stacked decision is listed without a grade."""

from core.remarks import Remark

OTHER_GAME = Remark("other_game", "The model covers only no-limit Hold'em with a full deck.")
BOUNTIES = Remark("bounties", "Bounties change what an all-in is worth, and the model leaves them out.")
LIMPERS = Remark("limpers", "Someone had limped, and in the model everyone goes all-in or folds.")
SMALL_RAISE = Remark("small_raise", "Someone had raised short of all-in, which the model does not cover.")
FLAT_CALL = Remark(
    "flat_call", "Someone had called the all-in and kept chips behind, which the model does not cover."
)
OWN_LIMP = Remark("own_limp", "You limped, and the model compares only going all-in with folding.")
OWN_SMALL_RAISE = Remark(
    "own_small_raise", "You raised short of all-in, and the model compares only going all-in with folding."
)
OWN_FLAT_CALL = Remark(
    "own_flat_call",
    "You called and kept chips behind with players still to act, which the model does not cover.",
)
DEEP_BEHIND = Remark(
    "deep_behind", "The all-in was short, but you and a player still to act both had more than 15 bb."
)
DEEP_PUSH = Remark(
    "deep_push", "The all-in risked more than 25 bb, and push/fold says nothing of what such a player holds."
)
UNUSUAL_POSTS = Remark(
    "unusual_posts", "The blinds and antes were posted in a way that the model does not cover."
)
UNKNOWN_CARDS = Remark("unknown_cards", "The file does not show your two cards.")

BY_REFUSAL = {
    "too_large": Remark("too_many_players", "The model covers tables of up to nine players."),
    "too_many_all_in": Remark(
        "too_many_all_in", "Three players were all-in, and the model covers no fourth."
    ),
    "crowded": Remark(
        "crowded",
        "With stacks this short, four or more players would often be all-in. The model stops at three.",
    ),
    "not_converged": Remark(
        "not_converged", "The solver did not get close enough to equilibrium at this table."
    ),
    "nothing_at_stake": Remark("nothing_at_stake", "Every player left was sure of the same prize."),
}
"""The solver's own sentences speak to someone who typed a table in."""
