import random

import pytest

WORDS = """which what how many is are does the a of in that and or not no each every all any other
only than more most least over between by per with 's its their largest larger second top three 5
2000 km miles total average population area capital people neighbors border borders bordering flow
through have has states state cities rivers countries Texas Georgia Portland France Nile Europe"""
SEEDS = [
    "which states border Texas and have more people than Georgia",
    "what is the total population of the three largest cities in each state",
    "does the Nile flow through more countries than the Danube",
    "list the countries in Europe and their capitals by area in square miles",
]


@pytest.mark.parametrize("seed", range(4))
def test_any_arrangement_of_known_words_is_answered_or_declined(geography, seed):
    chance, statuses = random.Random(seed), set()
    for _ in range(150):
        words = SEEDS[seed].split()
        for _ in range(chance.randint(1, 2)):
            position = chance.randrange(len(words))
            words[position : position + chance.randint(0, 2)] = [chance.choice(WORDS.split())]
        answer = geography.ask(" ".join(words), guess=chance.random() < 0.5)
        assert answer.reading if answer.status == "answered" else answer.reason
        assert len(answer.table().headings) >= len(answer.columns)
        statuses.add(answer.status)
    assert statuses == {"answered", "declined"}
