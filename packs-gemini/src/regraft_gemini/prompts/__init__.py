"""What is sent: text, turns, blobs, images and files."""
