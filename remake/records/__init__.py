"""The record format: text to plain values and back."""
