# The templates that a lexicon is learned from. They know no domain and no language: each offers
# both directions of its slash, and training finds which one a word takes.
#
# Nearly every word is a condition on one variable, and neighbouring conditions are conjoined. A
# superlative or "how many" is a mark among them, so it may stand anywhere in its phrase.

@slashes *
@category Q : e          # a whole question
@category S : t          # a yes/no question
@category NP : e
@category N : e -> t     # [one] condition, or [many]
@start Q, S
@let C = N[one]

<entity> => NP : λv. v
<name>   => NP : λv. v
<number> => NP : λv. v
<number> => C : λk x. first(k) {-1}
<ordinal> => C : λk x. nth(k)

@rule and   C => N[many]/N : λp n x. p(x) ∧ n(x)
@rule some  N => NP : λn. any(n) {-0.3}
@rule the   N => NP : λn. the(n) {-0.5}
@rule which N => Q : λn. the(n)
@rule what  NP => Q : λy. y {-0.1}

@template set(p) => C : p

@template link(r) => C/NP : λy x. r(x, y)
@template link(r) => C\NP : λy x. r(x, y)
@template link(r) => C/NP : λy x. r(y, x)
@template link(r) => C\NP : λy x. r(y, x)
@template link(r) => (C/NP)/C : λn y x. n(x) ∧ r(x, y) {-1}
@template link(r) => (C\NP)\C : λn y x. n(x) ∧ r(x, y) {-1}

@template attribute(f) => NP/NP : f
@template attribute(f) => NP\NP : f
@template attribute(f) => C : λx. by(f(x))
@template attribute(f) => C/NP : λy x. f(x) = y
@template attribute(f) => C\NP : λy x. f(x) = y
@template attribute(f) => C/NP : λy x. f(y) = x
@template attribute(f) => C\NP : λy x. f(y) = x

@template most(f)  => C : λx. greatest(f(x))
@template least(f) => C : λx. least(f(x))
@template more(f)  => C/NP : λy x. f(x) > f(y)
@template more(f)  => C\NP : λy x. f(x) > f(y)
@template less(f)  => C/NP : λy x. f(x) < f(y)
@template less(f)  => C\NP : λy x. f(x) < f(y)

# Operators, whose measure or set other words give.
@template extreme(m) => C : λx. m(_)
@template extreme(m) => NP/N : λn. counted(n, m)
@template extreme(m) => NP\N : λn. counted(n, m)
@template greatest() => @extreme(greatest)
@template smallest() => @extreme(least)

@template comparison(c) => (C/NP)\(NP/NP) : λf y x. c(f(x), y)
@template comparison(c) => (C\NP)\(NP\NP) : λf y x. c(f(x), y)
@template comparison(c) => (C/(NP/NP))/NP : λy f x. c(f(x), y)
@template comparison(c) => (C/(NP\NP))\NP : λy f x. c(f(x), y)
@template comparison(c) => (NP/N)/NP : λy n. counted(n, λv. c(v, y))
@template over()  => @comparison(λv w. v > w)
@template under() => @comparison(λv w. v < w)

@template count() => C : λx. tally
@template total() => NP/NP : total
@template total() => NP\NP : total
@template mean()  => NP/NP : mean
@template mean()  => NP\NP : mean
@template not()   => C/N : λn x. ¬n(x)
@template not()   => C\N : λn x. ¬n(x)
@template not()   => NP/N : λn. no(n)
@template not()   => NP\N : λn. no(n)
@template not()   => (C\NP)/(C\NP) : λr y x. ¬r(y, x)
@template not()   => (C/NP)\(C/NP) : λr y x. ¬r(y, x)
@template or()    => (C\C)/C : λn m x. m(x) ∨ n(x)
@template or()    => (NP\NP)/NP : λb a. either(a, b)
@template same()  => C/NP : λy x. x = y
@template same()  => C\NP : λy x. x = y
@template except() => C/NP : λy x. ¬(x = y)
@template except() => C\NP : λy x. ¬(x = y)

# Compounds, in which one word says two things.
@template sets(p, q) => C : λx. p(x) ∧ q(x) {-1.5}
@template linked(p, r) => C/NP : λy x. p(x) ∧ r(x, y) {-1.5}
@template linked(p, r) => C\NP : λy x. p(x) ∧ r(x, y) {-1.5}
@template highest(p, f) => C : λx. p(x) ∧ greatest(f(x)) {-1.5}
@template lowest(p, f)  => C : λx. p(x) ∧ least(f(x)) {-1.5}
