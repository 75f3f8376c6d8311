"""The maths of word embeddings, and fast trainers for it."""
