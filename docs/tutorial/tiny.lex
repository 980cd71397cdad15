# The tutorial's lexicon: enough for "Which states border Utah?" and "the capital of Utah".

@category S : t
@category NP, Q : e
@category N : e -> t
@start Q, NP
@slashes *

<state>        => NP : λv. v
states         => N : state
rivers         => N : river
border         => (S\NP)/NP : λy x. borders(x, y)
cross          => (S\NP)/NP : λy x. loc(x, y)
which          => (Q/(S\NP))/N : λn p. the(λx. n(x) ∧ p(x))
the capital of => NP/NP : λx. capital_of(x)
