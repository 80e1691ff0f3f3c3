"""What is read from a reply or a stream."""
