"""Benchmarks, and the test home that they share with the tests."""
