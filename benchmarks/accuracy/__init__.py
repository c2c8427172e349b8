"""Whether odds, proofs and repairs are right."""
