"""Independent references: slow, plain code that the solver's answers are checked against."""
