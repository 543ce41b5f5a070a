"""`hookline certify`: checks from outside whether a webhook sender keeps the retry policy that it advertises."""
