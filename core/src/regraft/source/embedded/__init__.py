"""Python inside other files, shown to the analysis as notebooks that exist only in memory."""
