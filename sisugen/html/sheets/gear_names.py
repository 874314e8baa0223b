"""How a piece of gear is named on sheets, on cards and in the app."""

from collections.abc import Callable
from typing import Any


def counted_name(label: Callable[[str], str], gear: Any) -> str:
    """Such as "Torch ×3"."""
    count = gear.item.count
    return label(gear.name) + (f" ×{count}" if count > 1 else "")
