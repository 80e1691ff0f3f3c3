"""Ask a package index whether the planned manifests install, and refresh their lock files."""
