title = SVD
idea = Squeeze counts into a few dimensions
