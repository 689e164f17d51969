"""The page: its templates, styles and modules."""
