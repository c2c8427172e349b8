"""Pictures and pages for a browser."""
