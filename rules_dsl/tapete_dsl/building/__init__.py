"""From parse trees to the typed tree: who does what, and what each pronoun means."""
