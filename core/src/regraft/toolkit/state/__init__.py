"""Settings that an old library kept for the whole process, and the client that replaces them."""
