"""Broadside's command line, as `python -m broadside` or `broadside`."""

import os
import sys

from broadside.java import JavaNotFoundError, command_line


def main() -> None:
    """Becomes the command line, with this process's arguments and streams."""
    streams = {"in": sys.stdin, "out": sys.stdout, "err": sys.stderr}
    terminals = [f"-Dbroadside.tty.{name}=true" for name, stream in streams.items() if stream.isatty()]
    try:
        command = command_line("-Dbroadside.command=broadside", *terminals)
    except JavaNotFoundError as error:
        sys.exit(str(error))
    os.execv(command[0], [*command, *sys.argv[1:]])


if __name__ == "__main__":
    main()
