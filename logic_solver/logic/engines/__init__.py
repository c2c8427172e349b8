"""Two ways from a viewer's knowledge to the same `Tally`: the counter and CP-SAT."""
