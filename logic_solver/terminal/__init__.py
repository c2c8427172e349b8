"""The `logic-solver` program. It turns words into questions and actions, and answers into text."""
