"""How a guest has done on the daily boards."""
