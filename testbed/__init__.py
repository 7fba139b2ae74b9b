"""Rooms, players and hosts that both the tests and the benchmarks use."""
