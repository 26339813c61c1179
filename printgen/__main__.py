"""The entry point of the `printgen` command."""


def main() -> None:
    """Import the command line and run it. The import is slow enough that a Ctrl-C may arrive during it."""
    try:
        from printgen.base import memory

        memory.stop_collecting()
        from printgen import cli
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    cli.main()


if __name__ == "__main__":
    main()
