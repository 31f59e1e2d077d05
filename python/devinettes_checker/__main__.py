"""Starts the command line."""

import sys

from .command import main

if __name__ == "__main__":
    exit_status = main(sys.argv[1:])
    if exit_status != 0:  # Thonny reports any call of `exit`, even with a status of 0.
        sys.exit(exit_status)
