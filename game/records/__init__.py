"""History, personal bests, leaderboards and the profile that they belong to."""
