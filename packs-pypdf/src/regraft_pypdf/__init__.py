"""The regraft pack that moves PyPDF2 to pypdf."""
