"""Pictures and pages that are written to a file."""
