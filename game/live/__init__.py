"""The event loop's side: sockets, and the values that pass between them and the writer."""
