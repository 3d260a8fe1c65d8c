"""Lets `python -m cardgen` run the command line."""

from cardgen.cli import main

if __name__ == "__main__":
    main(prog_name="cardgen")
