title = Negative sampling
idea = Tell real pairs from noise
