"""The regraft pack that moves a project from langchain 0.x to 1.x."""
