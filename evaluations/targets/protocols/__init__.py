"""One module per protocol. Each gives a `Dialect`: where to post, how to ask, and how to read the reply."""
