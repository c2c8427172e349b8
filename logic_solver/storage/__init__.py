"""Logs on disk. Each is whole at every moment, and may be open in several programs."""
