"""The one place that moves chips and checks that they balance. A reader only tells it what happened."""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from core.errors import Refusal
from core.money import split

from .amounts import Amount
from .chips import show_chips
from .hand import Action, Hand, Player, Verb

_SEAT = attrgetter("seat")
_MOST_RAKE = 0.2
"""Of a pot. Where the rake is not stated, a larger gap means that a winner's line is lost."""


class HandBuilder:
    """Every move takes the player and an amount, so that a table of phrases can name any of them.

    >>> from .hand import Event, Game
    >>> from .networks import Network
    >>> event = Event(Network.POKERSTARS, "1", "", None, Game.HOLDEM, "Hold'em No Limit")
    >>> table = HandBuilder(Hand(event, "7", 0, None, "I", 10, 20, "", 2, 1))
    >>> ana, bob = table.seat(1, "Ana", 500), table.seat(2, "Bob", 500)
    >>> table.small_blind(ana, 10); table.big_blind(bob, 20); table.fold(ana)
    >>> table.take_back(bob, 10); table.collect(bob, 20)
    >>> [player.net for player in table.finish(pot=20).players]
    [-10, 10]
    """

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.players: dict[str, Player] = {}
        self.street = 0
        self._to_match, self._posted_big_blind, self._has_sold_hand = hand.big_blind, 0, False
        self._unposted: dict[Player, int] = {}
        self._left_out_of_raises: dict[Player, int] = {}

    def seat(
        self, number: int, name: str, stack: int, *, dealt_in: bool = True, bounty: Amount | None = None
    ) -> Player:
        self.players[name] = player = Player(number, name, stack, stack, dealt_in, bounty=bounty)
        if bounty:
            self.hand.has_seat_bounties = True
        return player

    # Posting

    def ante(self, player: Player, chips: int) -> None:
        player.ante = chips if chips < player.left else player.left
        player.left -= player.ante

    def small_blind(self, player: Player, chips: int) -> None:
        """At a cash table, one that follows the blinds is one that the player had missed."""
        if self.hand.event.stakes and any(
            action.verb is not Verb.EXTRA_BLIND for action in self.hand.actions
        ):
            self.dead_blind(player, chips)
        else:
            self._post(player, Verb.SMALL_BLIND, chips)

    def big_blind(self, player: Player, chips: int) -> None:
        self._post(player, Verb.EXTRA_BLIND if self._posted_big_blind else Verb.BIG_BLIND, chips)
        self._posted_big_blind = self._posted_big_blind or chips

    def extra_blind(self, player: Player, chips: int) -> None:
        """A newcomer's, which is live."""
        self._post(player, Verb.EXTRA_BLIND, chips)

    def late_blind(self, player: Player, chips: int) -> None:
        """A newcomer's, posted after the cards. The room leaves it out of the total that they then raise to."""
        self.extra_blind(player, chips)
        self._left_out_of_raises[player] = chips

    def dead_blind(self, player: Player, chips: int) -> None:
        chips = min(chips, player.left)
        player.dead += chips
        player.left -= chips

    def both_blinds(self, player: Player, chips: int) -> None:
        """The big blind is live, and the rest is dead."""
        live = min(chips, self._posted_big_blind or self.hand.big_blind)
        self.dead_blind(player, chips - live)
        self.extra_blind(player, live)

    def straddle(self, player: Player, chips: int) -> None:
        self._post(player, Verb.STRADDLE, chips)

    def straddle_to(self, player: Player, chips: int) -> None:
        self.straddle(player, chips - player.bet)

    def drop(self, chips: int) -> None:
        self.hand.dropped += chips

    def button_blind(self, player: Player, chips: int) -> None:
        self._post(player, Verb.BUTTON_BLIND, chips)

    def bring_in(self, player: Player, chips: int) -> None:
        self._post(player, Verb.BRING_IN, chips)

    # Betting

    def fold(self, player: Player, chips: int = 0) -> None:
        self.hand.actions.append(Action(self.street, player, Verb.FOLD, 0, False))

    def check(self, player: Player, chips: int = 0) -> None:
        self.hand.actions.append(Action(self.street, player, Verb.CHECK, 0, False))

    def call(self, player: Player, chips: int) -> None:
        self._wager(player, Verb.CALL, chips)

    def bet(self, player: Player, chips: int) -> None:
        self._wager(player, Verb.BET, chips)

    def raise_by(self, player: Player, chips: int) -> None:
        """`chips` is all that the player adds, the call included."""
        self._wager(player, Verb.RAISE, chips)

    def raise_to(self, player: Player, chips: int) -> None:
        self._wager(player, Verb.RAISE, chips + self._left_out_of_raises.get(player, 0) - player.bet)

    def go_all_in(self, player: Player, chips: int) -> None:
        """Where the room does not say whether the last chips call, bet or raise."""
        is_call = player.bet + chips <= self._to_match
        self._wager(player, Verb.CALL if is_call else Verb.RAISE if self._to_match else Verb.BET, chips)

    def take_back(self, player: Player, chips: int) -> None:
        """A bet that nobody called."""
        if imagined := min(chips, self._unposted.get(player, 0)):
            self._unposted[player] -= imagined
        if chips := chips - imagined:
            player.left += chips
            player.bet -= chips
            self.hand.actions.append(Action(self.street, player, Verb.RETURN, chips, False))

    def return_uncalled(self) -> tuple[Player, int]:
        """For rooms that print no line for it, once the betting is over. Says who got back how much."""
        player, chips = self._unmatched(antes_count=False)
        if chips:
            self._give_back(player, chips)
        return player, chips

    def next_street(self) -> None:
        self.street, self._to_match = self.street + 1, 0
        self._left_out_of_raises.clear()
        for player in self.players.values():
            player.bet = 0

    # Cards

    def deal_hero(self, player: Player, cards: Sequence[str]) -> None:
        self.hand.hero, player.cards = player, tuple(cards)

    def show(self, player: Player, cards: Sequence[str]) -> None:
        self.reveal(player, cards)
        player.shown = True

    def reveal(self, player: Player, cards: Sequence[str]) -> None:
        """Cards that were seen but not tabled. Part of a hand that is known in full adds nothing."""
        if len(cards) >= len(player.cards):
            player.cards = tuple(cards)

    def table_live_hands(self) -> None:
        """For rooms that print cards without saying who showed them."""
        folded = {action.player for action in self.hand.actions if action.verb is Verb.FOLD}
        live = [player for player in self.players.values() if player.put_in and player not in folded]
        for player in live if len(live) > 1 else ():
            player.shown = bool(player.cards)

    # The end

    @property
    def pot(self) -> int:
        """So far."""
        return self.hand.dropped + sum(player.put_in for player in self.players.values())

    def pay(self, winnings: Mapping[Player, int], *, include_uncalled: bool) -> int:
        """For rooms with no line for an uncalled bet, which some count as won. Returns that bet."""
        bettor, uncalled = self.return_uncalled()
        for player, chips in winnings.items():
            if (chips := chips - uncalled if include_uncalled and player is bettor else chips) > 0:
                self.collect(player, chips)
        return uncalled

    def exceed_pot(self, winnings: Mapping[Player, int]) -> bool:
        """Then they can only include the uncalled bet."""
        return sum(winnings.values()) > self.pot - self._unmatched(antes_count=False)[1]

    def collect(self, player: Player, chips: int) -> None:
        player.won += chips
        self.hand.actions.append(Action(self.street, player, Verb.COLLECT, chips, False))

    def sell_hand(self, player: Player, chips: int) -> None:
        """A cash-out after which the room keeps whatever the hand wins. Some rooms print it more than once."""
        player.cashed_out, self._has_sold_hand = chips, True

    def cash_out(self, player: Player, chips: int) -> None:
        player.cashed_out += chips

    def pay_cash_out_risk(self, player: Player, chips: int) -> None:
        player.cashed_out -= chips

    def finish_unstated(self) -> Hand:
        """For rooms that state neither pot nor rake. At a cash table, the rake is what nobody won."""
        gap = self.pot - sum(player.won for player in self.players.values())
        is_rake = self.hand.event.stakes and 0 < gap <= self.pot * _MOST_RAKE
        return self.finish(pot=self.pot, rake=gap if is_rake else 0)

    def finish(
        self,
        *,
        pot: int,
        rake: int = 0,
        doubtful_fee: int = 0,
        uncalled_is_implied: bool = False,
    ) -> Hand:
        """The hand, provided that what was put in is the pot, and the pot is what was taken out.

        `rake` has every fee in it, and a `doubtful_fee` is one that is printed but not always taken.
        """
        hand = self.hand
        hand.players, hand.pot = sorted(self.players.values(), key=_SEAT), pot
        self._mark_those_dealt_in()
        if hand.event.stakes:
            self._pay_drop()
        put_in, collected = hand.dropped, 0
        for player in hand.players:
            if player.left > player.stack:
                raise Refusal("impossible_return", "%(name)s gets back more than they bet.", name=player.name)
            put_in += player.stack - player.left
            collected += player.won
        if uncalled_is_implied and put_in > pot:
            put_in -= self._return_implied(put_in - pot)
        hand.rake = rake - doubtful_fee if collected + rake - doubtful_fee == pot else rake
        unpaid = pot - collected - hand.rake
        hand.is_short = unpaid > 0 and not self._has_sold_hand and self._hero_folded_at_a_cash_table()
        if put_in != pot or unpaid < 0 or (unpaid and not self._has_sold_hand and not hand.is_short):
            raise Refusal(
                "unbalanced_hand",
                "The chips do not balance: %(put_in)s were put in, the pot is %(pot)s, and %(collected)s were won.",
                put_in=show_chips(put_in),
                pot=show_chips(pot),
                collected=show_chips(collected + rake),
            )
        return hand

    def _mark_those_dealt_in(self) -> None:
        """Rooms also list someone who sits out at a cash table, or has just been moved to a tournament's."""
        hand = self.hand
        acted = {action.player for action in hand.actions}
        for player in hand.players:
            player.dealt_in = player in acted or bool(player.ante or player.cards)

    def _pay_drop(self) -> None:
        hand = self.hand
        winners = [player for player in hand.players if player.won]
        is_paid_apart = hand.event.network.traits.drops_are_paid_apart and not hand.is_converted
        if hand.dropped and winners and is_paid_apart:
            for player, share in zip(
                winners, split(hand.dropped, [each.won for each in winners]), strict=True
            ):
                self.collect(player, share)

    def _hero_folded_at_a_cash_table(self) -> bool:
        hand = self.hand
        folded = any(action.player is hand.hero and action.verb is Verb.FOLD for action in hand.actions)
        return folded and hand.event.stakes is not None

    def _post(self, player: Player, verb: Verb, chips: int) -> None:
        """Some rooms print the whole blind of a player whom the ante left short."""
        if chips > player.left and self.hand.event.network.traits.returns_unposted_blinds:
            self._unposted[player] = chips - player.left
        self._wager(player, verb, min(chips, player.left))

    def _wager(self, player: Player, verb: Verb, chips: int) -> None:
        if not 0 <= chips <= player.left:
            raise Refusal("impossible_bet", "%(name)s bets chips that they do not have.", name=player.name)
        player.left -= chips
        player.bet += chips
        if player.bet > self._to_match:
            self._to_match = player.bet
        self.hand.actions.append(Action(self.street, player, verb, chips, not player.left))

    def _return_implied(self, excess: int) -> int:
        """Gives back what the pot lacks, if that is the part of the largest bet that nobody matched."""
        # An ante that one player posts for the whole table is no bet to be matched.
        for antes_count in (True, False):
            player, chips = self._unmatched(antes_count=antes_count)
            if chips == excess:
                self._give_back(player, chips)
                return chips
        return 0

    def _unmatched(self, *, antes_count: bool) -> tuple[Player, int]:
        players = self.players.values()
        stakes = {each: each.put_in - (0 if antes_count else each.ante + each.dead) for each in players}
        *_, second, first = sorted(players, key=stakes.__getitem__)
        return first, stakes[first] - stakes[second]

    def _give_back(self, player: Player, chips: int) -> None:
        """On the street of the last bet, whatever has been dealt or collected since."""
        player.left += chips
        betting = [action for action in self.hand.actions if action.verb is not Verb.COLLECT]
        street = betting[-1].street if betting else 0
        self.hand.actions.insert(len(betting), Action(street, player, Verb.RETURN, chips, False))
