"""Positions to solve by pure thought: searched for, graded, proved and given an id."""
