"""A loopback imitation of the OpenAI service, for behaviour fixtures and replays."""
