"""Finding the hands and summaries in a text, whatever the file was called."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from core.errors import Refusal
from tournaments.limits import HAND_CHARACTERS

from . import coinpoker
from .ggpoker import hands as ggpoker_hands
from .ggpoker import summaries as ggpoker_summaries
from .hands import Hand
from .headers import Skipped
from .pokerstars import hands as pokerstars_hands
from .pokerstars import summaries as pokerstars_summaries
from .summaries import Summary

Reader = Callable[[str], Hand | Summary]

# Headers are not tied to the start of a line: a hand can stop in the middle of one, with the next glued on.
# All but one have the word "Poker" in them, which `str.find` finds several times faster than a pattern would.
_HEADER = re.compile(
    r"Poker(?:Stars (?:(?P<stars_hand>(?:Zoom |Home Game )?(?:Hand|Game) #\d+:)|(?P<stars>Tournament #\d+,)"
    r"|(?<=Mão PokerStars )(?P<stars_hand_pt>(?:Zoom )?#\d+:)|(?<=[Tt]orneio PokerStars )(?P<stars_pt>#\d+,))"
    r"| Hand #(?:(?<=CoinPoker Hand #)(?P<coin_hand>)|(?<!Once Poker Hand #)(?P<gg_hand>[A-Z]+))\d+:)"
)
_GG_SUMMARY = re.compile(r"Tournament #\d+, .{1,300}\n\s{0,9}Buy-in:")
_READERS: dict[str | None, tuple[str, Reader]] = {  # what precedes "Poker" in the header, and who reads it
    "stars_hand": ("", pokerstars_hands.read_hand),
    "stars_hand_pt": ("Mão ", pokerstars_hands.read_hand),
    "stars": ("", pokerstars_summaries.read_summary),
    "stars_pt": ("Torneio ", pokerstars_summaries.read_summary),
    "gg_hand": ("", ggpoker_hands.read_hand),
    "coin_hand": ("Coin", coinpoker.read_hand),
}
_SUMMARY_READERS = (pokerstars_summaries.read_summary, ggpoker_summaries.read_summary)
_PADDING = re.compile(r"\n\s+")


@dataclass(slots=True)
class Passage:
    """One hand or summary: where it is in the text, and what it says or why it cannot be used."""

    start: int
    end: int
    is_hand: bool
    content: Hand | Summary | Refusal


def read_passages(text: str) -> Iterator[Passage]:
    """Everything from the first header on is in exactly one passage. Lines must end in a bare newline."""
    starts = find_headers(text)
    for (start, reader), (end, _) in zip(starts, [*starts[1:], (len(text), None)], strict=False):
        is_hand = reader not in _SUMMARY_READERS
        yield Passage(start, end, is_hand, _read(text[start:end], reader, is_hand))


def find_headers(text: str) -> list[tuple[int, Reader]]:
    headers: dict[int, Reader] = {}
    at = -1
    while (at := text.find("Poker", at + 1)) >= 0:
        if not (found := _HEADER.match(text, at)):
            continue
        before, reader = _READERS[found.lastgroup]
        start = at - len(before)
        if start and text[start - 1] != "\n" and _is_in_chat(text, start):
            continue
        headers[start] = reader
    if "Buy-in:" in text:
        for found in _GG_SUMMARY.finditer(text):
            if not text.endswith("PokerStars ", 0, found.start()):
                headers[found.start()] = ggpoker_summaries.read_summary
    return sorted(headers.items())


def holds_summary(head: str) -> bool:
    return any(reader in _SUMMARY_READERS for _, reader in find_headers(head))


def _is_in_chat(text: str, at: int) -> bool:
    before, after = text[max(0, at - 500) : at].rpartition("\n")[2], text[at : at + 500].partition("\n")[0]
    return ', "' in before and after.rstrip().endswith('"')


def _read(text: str, reader: Reader, is_hand: bool) -> Hand | Summary | Refusal:
    try:
        if is_hand:
            HAND_CHARACTERS.check(len(text) if len(text) < 10_000 else text.find("\n*** SUM"))
        return reader(text)
    except Skipped as skipped:
        return skipped.with_traceback(None)
    except Refusal as refusal:
        # E-mail and word processors indent lines and put blank ones between them.
        tidy = _PADDING.sub("\n", text)
        return refusal.with_traceback(None) if tidy == text else _read(tidy, reader, is_hand)
