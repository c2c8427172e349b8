"""The activities at a prompt: typed words become actions, and states become screens."""
