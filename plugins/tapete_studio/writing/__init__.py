"""Saving to a designer's own files, with as little of them changed as can be."""
