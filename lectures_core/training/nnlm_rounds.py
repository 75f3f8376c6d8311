"""How the NNLM learns and is scored. Estimates and pages need this without loading its kernels."""

# The practical recipe's softmax is over the words that a sample of this many tokens would hold.
RIVAL_TOKENS = 1000
ROUNDS = 10
HELD_OUT_SHARE = 0.05
HELD_OUT_TOKENS = 20_000
# The names of its scores in `metrics` begin with this.
PERPLEXITY = "Perplexity, "
NETWORK = f"{PERPLEXITY}NNLM"
