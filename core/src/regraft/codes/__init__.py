"""The closed vocabulary of findings. Packs declare their own codes in `pack.yaml`."""
