"""Simulations that both the tests and the benchmarks run the host in."""
