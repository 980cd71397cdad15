"""From a logical form to sentences: the lexicon run backwards."""
