"""What a release of a library offers, and what changed between two. None of its code is run."""
