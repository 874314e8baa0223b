"""`serve`: the project in a browser, remade as it is saved."""
