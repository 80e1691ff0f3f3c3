"""The rules that `pack.yaml` cannot express, since they depend on the rest of the program."""
