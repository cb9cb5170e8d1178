"""Runs the `bogey` command as `python -m generator`."""

from generator.cli import run_bogey

if __name__ == "__main__":
    run_bogey(prog_name="bogey")
