"""The `tagbox` program. Even its first import can be interrupted."""


def main() -> int:
    try:
        from tagbox import cli

        return cli.main()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    raise SystemExit(main())
