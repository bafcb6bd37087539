"""One reader for each format of file. `formats.read` picks among them."""
