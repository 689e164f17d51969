"""Measurements, each run as `python -m benchmarks.NAME`. They print, and assert nothing."""
