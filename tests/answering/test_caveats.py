from semparse.answering.caveats import doubts
from semparse.answering.gloss import Gloss
from semparse.answering.language import load_language
from semparse.kb.base import KnowledgeBase
from semparse.kb.workspace import built_in
from semparse.logic.reading import read_form


def test_a_stated_number_of_things_that_cannot_be_counted_raises_no_doubt():
    kb = KnowledgeBase(built_in())
    form = read_form("area(exactly(λx. true, 50))", kb.ontology.signature)
    gloss = Gloss(kb, load_language("en"), str)
    assert list(doubts(gloss, form, {}, kb.run(form))) == []
