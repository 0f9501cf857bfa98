"""Finding plugins, and what they may change."""
