"""What the server costs, beside a stock Channels consumer: `python -m benchmarks.server`."""
