language-models-text = **Training text**
language-models-start = { $mark } starts a sentence
