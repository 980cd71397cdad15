"""Source texts: finding the shipped ones, reading them, and parsing them with Lark."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from semparse.errors import FormError, LimitError, Place, SemparseError, SourceError

Node = Tree[Token]


def shipped(*parts: str) -> Path:
    """A path under `grammar/`, `lexicons/` or `kb/`, in a wheel or in a checkout."""
    package = Path(__file__).parent
    installed = package / "_data"
    return (installed if installed.is_dir() else package.parent).joinpath(*parts)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SemparseError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SemparseError(f"{path} is not UTF-8 text; save it as UTF-8") from error


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """A draft that then takes the place of `path`, so that the file changes whole or not at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as scratch:
            yield (draft := Path(scratch, "draft.npz"))  # numpy adds that ending to any other
            draft.replace(path)
    except (OSError, UnicodeError) as error:
        raise SemparseError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from error


def write_text(path: Path, text: str) -> None:
    with writing(path) as draft:
        draft.write_text(text, encoding="utf-8")


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    from difflib import get_close_matches

    close = get_close_matches(word, known, n=1)
    return f"did you mean {close[0]}?" if close else otherwise


@dataclass(frozen=True)
class Grammar:
    """Files of `grammar/` that are read as one, with the common mistakes that have a hint."""

    files: tuple[str, ...]
    start: str
    hint: str
    mistakes: Mapping[str, tuple[str, ...]]  # hint -> texts that go wrong in that way
    extents: bool = False  # whether trees record where they start and end
    strays: Mapping[str, str] = field(default_factory=dict)  # unexpected character -> hint
    awaited: Mapping[str, str] = field(default_factory=dict)  # terminal that would fit -> hint

    def advice(self, error: UnexpectedInput, parser: Lark) -> str:
        if isinstance(error, UnexpectedToken):
            found, fitting = str(error.token), error.accepts or ()
        else:
            found, fitting = getattr(error, "char", ""), ()
        return (
            self.strays.get(found)
            or error.match_examples(parser.parse, self.mistakes)
            or next((hint for name, hint in self.awaited.items() if name in fitting), self.hint)
        )


@cache
def _lark(files: tuple[str, ...], start: str, extents: bool) -> Lark:
    text = "\n".join(read_text(shipped("grammar", name)) for name in files)
    return Lark(text, start=start, parser="lalr", propagate_positions=extents)


@dataclass(frozen=True)
class Source:
    """A text with the name and first line number that errors in it are reported under."""

    text: str
    file: str
    first_line: int = 1

    def parse(self, grammar: Grammar) -> Node:
        parser = _lark(grammar.files, grammar.start, grammar.extents)
        try:
            return parser.parse(self.text)
        except UnexpectedInput as error:
            hint = grammar.advice(error, parser)
            line, column, found = error.line, error.column, "end of input"
            if isinstance(error, UnexpectedCharacters):
                found = repr(error.char)
            elif isinstance(error, UnexpectedToken) and error.token.type != "$END":
                found = repr(error.token.value.strip()[:30])
            else:
                lines = self.text.rstrip().split("\n")
                line, column = len(lines), len(lines[-1]) + 1
            raise SourceError(f"unexpected {found}", self._at(line, column), hint) from None

    def start(self) -> Place:
        return self._at(1, 1)

    def place(self, node: Node | Token) -> Place:
        if isinstance(node, Tree):
            tokens = (c for t in node.iter_subtrees() for c in t.children)
            found = [token for token in tokens if isinstance(token, Token)]
            if not found:
                return self.start()
            node = min(found, key=lambda token: token.start_pos or 0)
        return self._at(node.line or 1, node.column or 1)

    def error(self, node: Node | Token, message: str, hint: str = "") -> SourceError:
        return SourceError(message, self.place(node), hint)

    @contextmanager
    def blaming(self, node: Node | Token, hint: str = "") -> Iterator[None]:
        """Gives a place to the errors that are raised without one."""
        try:
            yield
        except (FormError, LimitError) as error:
            raise self.error(node, str(error), hint) from None
        except RecursionError:
            raise self.error(node, "the term is nested too deep, or never reduces") from None

    def included(self, token: Token, name: str) -> Path:
        """The file that an include names: beside this one, or else a shipped one."""
        for path in (Path(self.file).parent / name, shipped(name)):
            if path.is_file():
                return path.resolve()
        raise self.error(
            token, f"no file {name}", "paths start from this file's folder, or kb/ or lexicons/"
        )

    def _at(self, line: int, column: int) -> Place:
        text = self.text.split("\n")[line - 1].rstrip("\r")
        return Place(self.file, self.first_line + line - 1, column, text)


def parts(node: Node) -> list[Node]:
    """The children that are trees."""
    return [child for child in node.children if isinstance(child, Tree)]


def tokens(node: Node) -> list[Token]:
    """The children that are tokens."""
    return [child for child in node.children if isinstance(child, Token)]
