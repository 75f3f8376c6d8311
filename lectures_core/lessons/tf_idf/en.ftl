title = TF-IDF
idea = Frequent here, rare elsewhere
