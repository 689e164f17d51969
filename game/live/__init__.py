"""The event loop's side: sockets, the queue for the writer, and delivering what comes back."""
