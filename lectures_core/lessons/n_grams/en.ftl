title = N-gram models
idea = Guess the next word by counting
