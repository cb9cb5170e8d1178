"""The entry point of the `bogey` command, and of `python -m generator`."""


def main() -> None:
    # Each worker process imports this module, and needs none of the command line.
    from generator.cli import run_bogey

    run_bogey(prog_name="bogey")


if __name__ == "__main__":
    main()
