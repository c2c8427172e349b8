"""How long answers take, and how much memory."""
