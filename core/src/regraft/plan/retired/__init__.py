"""Models and endpoints that a service shuts down, whichever library asks for them."""
