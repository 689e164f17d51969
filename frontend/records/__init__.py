"""The pages beside the game: My games, the profile, leaderboards and the daily board."""
