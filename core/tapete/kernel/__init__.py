"""What runs during play. It imports only `text` and `problems`."""
