"""What is written into projects. These files are read, and never imported."""
