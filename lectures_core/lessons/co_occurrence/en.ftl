title = Co-occurrence
idea = Slide a window, count the pairs
