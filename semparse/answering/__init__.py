"""From a question or a form to an answer, with its reading, or to a refusal."""
