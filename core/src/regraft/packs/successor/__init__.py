"""What the key `successor` of `pack.yaml` does: the new library is the old one, renamed."""
