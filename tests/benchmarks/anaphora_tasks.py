"""Reads the two tasks of antecedents at given gaps, as the data's README defines them."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby

SPEAKERS = ("agent", "human")
THIRD = ("他", "她", "它", "他们", "她们", "它们")
PRONOUNS = (*THIRD, "我", "你", "我们", "你们")
PUNCTUATION = set("，。？！；,.?!;")


@dataclass(frozen=True)
class Case:
    """A predicate of DuConv. `text` has a turn a line, and ends with the predicate's turn."""

    half: int
    text: str
    clause: int  # offsets into the text
    predicate: int
    before: tuple[str, ...]  # the published words before the predicate
    answer: str


def duconv(data, speakers=False):
    """The task's cases or, with `speakers`, those whose dropped subject is a speaker."""
    [path] = (data / "anaphora" / "csrl-duconv").glob("*.csrl")
    dialogues = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        dialogue, index, words, _, roles = line.split("|||")
        half = dialogues.setdefault(dialogue, len(dialogues) % 2)
        index, words = int(index), words.split()
        argument = [at for at, role in enumerate(roles.split()) if role.endswith("-ARG0")]
        answer = "".join(words[at] for at in argument)
        clause = 1 + max(at for at in range(index) if words[at] in {*SPEAKERS, *PUNCTUATION})
        if not argument or argument[0] >= clause or answer in PRONOUNS:
            continue
        if (answer in SPEAKERS) != speakers:
            continue
        if not any(word in THIRD or word[0] in "这那该此" for word in words[clause:index]):
            offsets = len(_written(words[:clause])), len(_written(words[:index]))
            before = tuple(word for word in words[:index] if word not in SPEAKERS)
            yield Case(half, _written(words), *offsets, before, answer)


def _written(words):
    return "".join("\n" if word in SPEAKERS else word for word in words)


@dataclass(frozen=True)
class Token:
    """A token of Multi-CAST, placed in the characters. A zero or a clause mark has no width."""

    start: int
    end: int
    utterance: int
    form: str
    function: str
    animacy: str  # for a zero, this and the referent are answers
    referent: str

    @property
    def overt(self):
        return self.form in ("np", "pro") and bool(self.referent)

    @property
    def nominal(self):
        """Names and possessors count too."""
        return self.form.split("_")[-1] in ("np", "pro") and bool(self.referent)

    @property
    def subject(self):
        return bool({"s", "a"} & set(self.function.split("_")))


def narrative_names(data):
    paths = (data / "anaphora" / "multicast-mandarin").glob("mc_mandarin_*.tsv")
    return sorted(path.stem.removeprefix("mc_mandarin_") for path in paths)


def multicast(data, name):
    """A narrative's characters, an utterance a line, and its tokens."""
    folder = data / "anaphora" / "multicast-mandarin"
    with (folder / "utterances.csv").open(encoding="utf-8") as file:
        lines = {row["ID"]: row["add_orthography"].replace(" ", "") for row in csv.DictReader(file)}
    with (folder / f"mc_mandarin_{name}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    text, tokens = "", []
    for number, (uid, group) in enumerate(groupby(rows, lambda row: row["uid"])):
        line, group = lines[f"{name}_{uid}"], list(group)
        places = [len(text) + m.start() for m in re.finditer("[\u4e00-\u9fff]|[a-zA-Z]+", line)]
        sizes = [_syllables(row["gword"]) for row in group]
        text, done = f"{text}{line}\n", 0
        for row, size in zip(group, sizes, strict=True):
            # Where the counts of syllables and characters differ, the difference is spread evenly.
            first, last = (round(n * len(places) / max(sum(sizes), 1)) for n in (done, done + size))
            start = places[first] if first < len(places) else len(text) - 1
            end = places[last - 1] + 1 if last > first else start
            tokens.append(
                Token(start, end, number, row["gform"], row["gfunc"], row["ganim"], row["refind"])
            )
            done += size
    return text, tokens


def _syllables(word):
    if word == "ZERO" or word[:1] in "#%":
        return 0
    marked = unicodedata.normalize("NFD", word.lower())
    vowels = re.findall("[aeiou][aeiou\u0300-\u036f]*", marked)
    return max(1, sum(len(re.findall("[\u0300\u0301\u0304\u030c]", run)) or 1 for run in vowels))


def multicast_cases(tokens):
    """The indices of the third-person zeros whose referent has an earlier overt mention."""
    seen = set()
    for at, token in enumerate(tokens):
        if token.form == "0" and token.animacy not in ("1", "2") and token.referent in seen:
            yield at
        if token.overt:
            seen.add(token.referent)
