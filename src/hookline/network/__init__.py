"""Network plumbing that belongs to no destination: name look-ups, SMTP, and the listening socket."""
