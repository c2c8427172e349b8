"""Bytes to lines of words, for every game. This package knows spelling and no rules."""
