"""N-gram language models: estimating them, scoring with them, and their files."""
