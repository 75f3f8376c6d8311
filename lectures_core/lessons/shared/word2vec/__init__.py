"""What skip-gram and CBOW share: the window, the network, and everything after its hidden layer."""
