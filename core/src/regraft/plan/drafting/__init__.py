"""Makes the edits in memory, and checks each changed file."""
