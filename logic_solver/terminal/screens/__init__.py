"""Answers as text and pictures, for the command layer to print."""
