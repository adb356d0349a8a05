"""Two handhelds on a cable. Bytes and time come in, and bytes go out: see docs/link.md."""
