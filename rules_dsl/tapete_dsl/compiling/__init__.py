"""From the typed tree to the closures that run in play."""
