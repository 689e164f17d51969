"""The writer's side: rooms as the log has them. It runs in one thread, and touches no socket."""
