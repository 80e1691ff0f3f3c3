"""The rules that pack.yaml cannot hold. A use that stays as it is never reaches the later ones."""

from regraft_stdlib import backports, functions, packages

RULES = (backports, packages, functions)
