"""Asks the packs, settles what is held, and checks the result. Writes nothing."""
