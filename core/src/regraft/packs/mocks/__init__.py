"""What the key `mocks` of `pack.yaml` does."""
