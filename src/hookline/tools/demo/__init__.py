"""`hookline demo`: a whole installation with customers, a past and a present, on a temporary database."""
