"""Saves that survive a power cut or a full flash: see docs/formats.md."""
