"""`make bench`. Every target is a ratio within one run, because machines are noisy. It needs Linux's /proc."""
