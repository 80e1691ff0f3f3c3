"""Code that is written into projects. regraft reads these files and never imports them."""
