"""The public names for how far an adapter can be believed."""

from regraft.adapters.confidence import AdapterConfidence, Degraded, Trusted, Unavailable

__all__ = ["AdapterConfidence", "Degraded", "Trusted", "Unavailable"]
