"""Judging JSON before it is parsed. Three bytes, `{},`, become seventy in memory, and a thousand as errors."""

import re
from itertools import islice

from .limits import Limit

# Up to the next comma or opening bracket that is outside a string. It never backtracks.
_VALUE = re.compile(r'(?:[^",\[{]++|"(?:[^"\\]++|\\.?)*+"?)*+(?:[,\[{]|\Z)', re.DOTALL)


def check_values(text: str, limit: Limit) -> None:
    """Refuses text that holds more numbers, strings, lists and objects than about the limit."""
    if sum(map(text.count, ",[{")) > limit.maximum:
        limit.check(sum(1 for _ in islice(_VALUE.finditer(text), limit.maximum + 1)))
