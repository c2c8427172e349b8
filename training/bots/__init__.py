"""Bots that only training and the benchmarks use. The first family is novice, club and expert."""
