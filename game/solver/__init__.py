"""No-guess boards, probabilities, hints and reviews. No Django and no I/O."""
