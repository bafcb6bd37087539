"""One module for each command. Each has EXAMPLE, arguments(parser) and run(args)."""
