"""From the typed tree to a card's text, in English or Spanish, which reads back the same."""
