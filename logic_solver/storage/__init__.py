"""Logs on disk. Each is whole at every moment, and has one writer."""
