"""Measurements. Run one with `python -m benchmarks.NAME`; none runs in CI."""
