"""Runs the command line from a checkout: `python cli.py ask "Which states border Idaho?"`."""

from semparse.cli import main

if __name__ == "__main__":
    main()
