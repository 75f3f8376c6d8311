counts-above-zero = больше 0: { $met } из { $n }

# Made from this English: 27e05
