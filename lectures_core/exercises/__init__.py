"""Hand-sized calculations with seeded numbers, one generator per lesson."""
