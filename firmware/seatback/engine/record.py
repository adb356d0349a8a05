"""What records and saves share: `name: value` lines, a blank line, then a move a line."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.referee import Referee

FORMAT = 1


def heading(referee: "Referee") -> list[str]:
    """The lines that say what is being played."""
    about = referee.about
    lines = [f"game: {about.id}", f"version: {about.version}", f"format: {FORMAT}"]
    lines += [f"{name}: {referee.options[name]}" for name, _ in about.defaults()]
    lines.append(f"seed: {referee.seed}")
    return lines
