# A transitive verb, and coordination of names, verb phrases and non-constituents.
# "Utah borders Idaho"; "Utah borders and Nevada touches Idaho"; "some river crosses every state".

@category S : t
@category NP : e
@category N : e -> t
@slashes ^   # crossed composition would scramble the words: "borders Utah Idaho"
@let VP = S\NP
@let TV = VP/NP

@raise NP => S/VP
@raise NP => VP\TV
@coordinate S, VP, TV, S/NP, S/VP, VP\TV

Utah   => NP : utah:state
Idaho  => NP : idaho:state
Nevada => NP : nevada:state
state  => N : state
river  => N : river

@template verb(r) => TV : λy x. r(x, y)
borders | border | touches => @verb(borders)
crosses                    => @verb(loc)

@template determiner(q) => (S/VP)/N : λn p. q(n, p)
@template determiner(q) => (VP\TV)/N : λn r x. q(n, λy. r(y, x))
some  => @determiner(λn p. ∃x. n(x) ∧ p(x))
every => @determiner(λn p. ∀x. n(x) → p(x))

and => conj : λp q. p ∧ q
or  => conj : λp q. p ∨ q
