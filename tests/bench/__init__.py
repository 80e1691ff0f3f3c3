"""The benchmark: `python -m tests.bench --help`. See docs/benchmark.md."""
