"""What runs in the reader's browser: the host, and stand-ins for the two compiled packages that it lacks."""
