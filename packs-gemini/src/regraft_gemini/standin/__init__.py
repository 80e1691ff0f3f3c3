"""A loopback imitation of the Gemini API that both SDKs can talk to."""
