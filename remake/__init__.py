"""Eternity and Eternal."""
