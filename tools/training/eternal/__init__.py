"""Teaches Eternal's players from nothing: python -m tools.training.eternal"""
