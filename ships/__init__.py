"""The bundled library."""
