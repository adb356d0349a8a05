"""All that surrounds a game: launcher, set-up, play, pause, pairing, settings and records."""
