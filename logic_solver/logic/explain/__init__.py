"""Reasons: why a card must be what it is, and why a log cannot be true."""
