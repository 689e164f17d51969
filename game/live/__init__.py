"""The path of a move: consumer, hub, writer, room, and back through the audience."""
