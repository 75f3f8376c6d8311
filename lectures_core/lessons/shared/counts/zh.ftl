counts-above-zero = 大于 0：{ $n } 个中有 { $met } 个

# Made from this English: 27e05
