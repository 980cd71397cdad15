"""Learning a lexicon and its weights from examples, and measuring the result."""
