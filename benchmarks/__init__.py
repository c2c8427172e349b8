"""Measurements of the product. Each command says at its top what it measures."""
