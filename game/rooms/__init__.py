"""Rooms as their logs have them. This runs in the writer's thread, and touches no socket."""
