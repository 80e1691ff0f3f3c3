"""What the program does with each page: where it is from, and when it is changed and added."""
