"""The regraft pack for version 2 of the MCP SDK."""
