"""Solving a puzzle at the keyboard: entries, pencil marks, hints and marking."""
