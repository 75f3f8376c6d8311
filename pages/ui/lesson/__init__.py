"""What every lesson shares: a lesson declares itself with these parts, and `page` shows it."""
