"""The regraft pack that moves google-generativeai to google-genai."""
