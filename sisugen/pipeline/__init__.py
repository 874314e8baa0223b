"""What to make, and the only writer of files."""
