"""From users' files to a ruleset, and back to saved games."""
