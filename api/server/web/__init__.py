"""What faces a client: who is calling, the routes, the socket and the page."""
