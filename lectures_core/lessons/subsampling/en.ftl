title = Subsampling
idea = Thin out the frequent words
