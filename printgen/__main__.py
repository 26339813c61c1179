"""The command. Loading it takes long enough for a Ctrl-C to fall there."""

import gc


def main() -> None:
    gc.disable()  # nothing that is imported is garbage
    try:
        from printgen import cli
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    cli.main()


if __name__ == "__main__":
    main()
