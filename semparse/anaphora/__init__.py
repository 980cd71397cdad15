"""Unsupervised zero-pronoun resolution, after Chen and Ng (2014).

What is exported here ranks antecedents in any language, and needs neither the segmenter nor numpy.
"""

from semparse.anaphora.mentions import Attributes, Candidate
from semparse.anaphora.model import PronounModel, load_model

__all__ = ["Attributes", "Candidate", "PronounModel", "load_model"]
