"""Where release 1 kept `reading`. The narrator is in `yesbut.gm.narrator`."""
