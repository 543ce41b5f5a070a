"""Network plumbing that belongs to no destination: DNS, TLS, SMTP, PostgreSQL connections and listening."""
