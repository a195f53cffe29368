"""Moved to remake.records.setup."""

from remake.records.setup import Setup, fresh_seed

__all__ = ["Setup", "fresh_seed"]
