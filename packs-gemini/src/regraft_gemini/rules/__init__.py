"""What becomes of each use of the old SDK. A module imports only those below it in the layers."""
