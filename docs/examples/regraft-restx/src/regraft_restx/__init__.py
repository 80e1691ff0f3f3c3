"""A regraft pack that moves flask-restplus to flask-restx."""
