"""Who a visitor is, which room a link or a code leads to, and how much they may make."""
