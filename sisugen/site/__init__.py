"""`site`: all that `build` makes, and the app, as files for any static host."""
