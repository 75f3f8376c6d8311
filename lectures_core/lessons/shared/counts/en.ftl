counts-above-zero = above 0: { $met } of { $n }
