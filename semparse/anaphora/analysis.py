"""From raw text to its mentions and gaps."""

from collections.abc import Iterator

from semparse.anaphora.clauses import Clause, clauses
from semparse.anaphora.gaps import mentions
from semparse.anaphora.lexicon import Lexicon
from semparse.anaphora.mentions import Mention
from semparse.anaphora.segmenter import Segmenter


class Analyser:
    def __init__(self) -> None:
        self.lexicon = Lexicon()
        self.segmenter = Segmenter(self.lexicon)

    def clauses(self, text: str) -> Iterator[Clause]:
        return clauses(self.segmenter.words(text), self.lexicon)

    def mentions(self, text: str) -> Iterator[Mention]:
        """In text order."""
        for clause in self.clauses(text):
            yield from mentions(clause, self.lexicon)
