"""The simulated board. It stands beneath the real drivers, and sees only what they send."""
