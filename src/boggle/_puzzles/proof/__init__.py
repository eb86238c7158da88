"""Finding every board that reaches a score."""
