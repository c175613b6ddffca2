"""One module for each kind of pattern. `portfolio` lists them."""
