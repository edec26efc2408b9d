"""For the maker: the first-start guide, and the service menu that keeps its checks."""
