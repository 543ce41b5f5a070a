"""`hookline demo`: an installation with customers, a history and live deliveries, on a temporary database."""
