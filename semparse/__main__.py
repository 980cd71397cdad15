from semparse.cli import main

main()
