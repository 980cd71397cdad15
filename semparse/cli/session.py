"""What the shell does with each line: a question, or a command about the last one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from semparse.answering.dictionary import Completion
from semparse.answering.inspection import Inspection, Question
from semparse.api.inspection import Workbench
from semparse.cli import inspecting
from semparse.cli.rendering import answer_lines, explanation_lines
from semparse.cli.teaching import description_lines
from semparse.errors import SemparseError
from semparse.sources import did_you_mean
from semparse.text.tokens import split

_REMEMBERED = 50  # turns


@dataclass
class Session:
    base: Workbench
    lang: str | None = None
    turns: list[Question] = field(default_factory=list)
    is_over: bool = False

    def respond(self, line: str) -> Iterable[str]:
        if not (command := re.fullmatch(r"[:：/](\S*)\s*(.*)", line.strip(), re.S)):
            return self._ask(Question(line.strip(), self.lang), self.turns) if line.strip() else ()
        if command[1] not in COMMANDS:
            hint = did_you_mean(f":{command[1]}", map(":".__add__, COMMANDS), ":help lists them")
            raise SemparseError(f"there is no command :{command[1]}; {hint}")
        return COMMANDS[command[1]].run(self, command[2])

    def completions(self, typed: str) -> list[Completion]:
        if not re.fullmatch(r":\w*", typed):
            return self.base.complete(typed, lang=self.lang)
        names = (name for name in COMMANDS if name.startswith(typed[1:]))
        return [Completion(0, f":{name}", COMMANDS[name].help) for name in names]

    def _ask(self, question: Question, earlier: list[Question]) -> Iterator[str]:
        found = self.base.inspect(question, earlier)
        self.turns = [*earlier, question][-_REMEMBERED:]
        yield from answer_lines(replace(found.answer, notes=found.notes))
        yield from inspecting.hints(found)

    def _last(self) -> Inspection:
        if not self.turns:
            raise SemparseError("ask a question first")
        return self.base.inspect(self.turns[-1], self.turns[:-1])

    def _again(self, question: Question) -> Iterator[str]:
        return self._ask(question, self.turns[:-1])

    def explain(self, _: str) -> Iterator[str]:
        found = self._last()
        if explanation := found.explanation():
            yield "\n".join(explanation_lines(found.answer, explanation, False)).lstrip()
        else:
            yield from inspecting.refusal_lines(found)

    def readings(self, _: str) -> Iterator[str]:
        return inspecting.rival_lines(self._last())

    def choose(self, number: str) -> Iterator[str]:
        found = self._last()
        rival = found.readings[_position(number, len(found.readings), "reading")]
        question = replace(found.question, reading=rival.lf)
        yield from self._again(question)
        if found.stands_alone:
            self.base.accept(self._last())
            self.turns[-1] = replace(question, reading="")
            yield "This question will be read so from now on; :forget takes that back."

    def guess(self, _: str) -> Iterator[str]:
        return self._again(replace(self._last().question, guess=True))

    def steps(self, _: str) -> Iterator[str]:
        return inspecting.step_lines(self._last())

    def why(self, number: str) -> Iterator[str]:
        found = self._last()
        row = _position(number or "1", len(found.table.rows), "row")
        return inspecting.reason_lines(found.why(row))

    def teach(self, lesson: str) -> Iterator[str]:
        words, *means = re.split(r"\s*=\s*|\s+means\s+", lesson, maxsplit=1)
        if not means:
            raise SemparseError("write :teach WORDS = MEANING, as in :teach burg = city")
        last = self._last().answer if self.turns else None
        refused = last.lang if last and last.status != "answered" else None  # in this language
        words, meaning = (_unquoted(text) for text in (words, means[0]))
        yield f'"{words}" now means: {self.base.teach(words, meaning, lang=self.lang or refused)}'
        if refused and self._last().answer.status == "answered":
            yield from ("", f"> {self.turns[-1].text}", *self._again(self.turns[-1]))

    def means(self, wording: str) -> Iterator[str]:
        found = self._last()
        self.base.teach(found.question.text, wording, example=True, lang=found.answer.lang)
        return self._again(replace(found.question, reading=""))

    def forget(self, words: str) -> Iterator[str]:
        words = _unquoted(words) or self._last().question.text
        taught = (code for code, old in self.base.lessons() if split(old.words) == split(words))
        self.base.forget(words, lang=self.lang or next(taught, None))
        yield f'Forgot "{words}".'

    def translate(self, request: str) -> Iterator[str]:
        code, _, sentence = request.partition(" ")
        if sentence:
            found = {code: self.base.translate(sentence, to=code, lang=self.lang)}
        elif taken := self._last().taken:
            codes = [code] if code else self.base.languages
            found = {code: self.base.generate(taken.lf, lang=code) for code in codes}
        else:
            raise SemparseError("the last question has no reading to translate")
        for code, translation in found.items():
            yield f"{code}  {translation.text or f'({translation.reason})'}"

    def query(self, form: str) -> Iterator[str]:
        return answer_lines(self.base.query(form))

    def lexicon(self, text: str) -> Iterator[str]:
        if not text:
            raise SemparseError("write :lexicon WORD")
        return inspecting.sense_lines(self.base.look_up(text, lang=self.lang))

    def describe(self, _: str) -> Iterator[str]:
        return description_lines(self.base.describe(lang=self.lang))

    def language(self, code: str) -> Iterator[str]:
        self.base.prepare(code or None)
        self.lang = code or None
        yield f"Questions are read as {code}." if code else "The language is detected."

    def new(self, _: str) -> Iterator[str]:
        self.turns = []
        yield "A new conversation."

    def help(self, _: str) -> Iterator[str]:
        usages = {name: f":{name} {command.takes}" for name, command in COMMANDS.items()}
        width = max(map(len, usages.values()))
        return (f"{usages[name]:<{width}}  {command.help}" for name, command in COMMANDS.items())

    def quit(self, _: str) -> Iterable[str]:
        self.is_over = True
        return ()


def _position(text: str, count: int, what: str) -> int:
    if not count:
        raise SemparseError(f"the last question has no {what}s")
    if not (re.fullmatch(r"\d{1,9}", text) and 1 <= int(text) <= count):
        raise SemparseError(f"give the number of a {what}, from 1 to {count:,}")
    return int(text) - 1


def _unquoted(text: str) -> str:
    return found[1] if (found := re.fullmatch(r'"([^"]*)"', text)) else text


class Command(NamedTuple):
    run: Callable[[Session, str], Iterable[str]]
    takes: str
    help: str


COMMANDS: Mapping[str, Command] = {
    "explain": Command(Session.explain, "", "The derivation, the form and the SQL; or what parsed"),
    "readings": Command(Session.readings, "", "The rival readings, with each scorer's share"),
    "choose": Command(Session.choose, "N", "Take that reading, and remember it"),
    "guess": Command(Session.guess, "", "Answer the last question by its best guess"),
    "steps": Command(Session.steps, "", "The parser's actions and beta reductions"),
    "why": Command(Session.why, "[N]", "The facts and rules behind a row"),
    "teach": Command(Session.teach, "WORDS = MEANING", "Teach a synonym or a definition"),
    "means": Command(Session.means, "WORDING", "Teach what the last question means"),
    "forget": Command(Session.forget, "[WORDS]", "Take a lesson back"),
    "translate": Command(Session.translate, "[L [SENTENCE]]", "Say it in another language"),
    "query": Command(Session.query, "FORM", "Run a logical form or a goal"),
    "lexicon": Command(Session.lexicon, "WORD", "Look up a word, a name or a constant"),
    "describe": Command(Session.describe, "", "What can be asked"),
    "lang": Command(Session.language, "[L]", "Fix the language, or have it detected"),
    "new": Command(Session.new, "", "Start a new conversation"),
    "help": Command(Session.help, "", "This list"),
    "quit": Command(Session.quit, "", "Leave"),
}
