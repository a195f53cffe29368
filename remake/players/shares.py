"""Dividing a whole number with nothing left over."""

from collections.abc import Mapping


def shared_out(amount: int, claims: Mapping[str, int]) -> dict[str, int]:
    """The amount in proportion to the claims, or evenly if all are zero. The greatest claim gets the remainder."""
    if not any(claims.values()):
        claims = dict.fromkeys(claims, 1)
    total = sum(claims.values())
    shares = {name: amount * claim // total for name, claim in claims.items()}
    shares[max(claims, key=claims.__getitem__)] += amount - sum(shares.values())
    return shares
