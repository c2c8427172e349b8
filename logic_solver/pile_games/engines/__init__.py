"""Two ways from the piles to the same `Count`: the counter and CP-SAT."""
