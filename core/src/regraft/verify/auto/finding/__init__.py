"""Reads the old side of a project, and proposes a first driver for each way into its edits."""
