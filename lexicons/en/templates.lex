# Templates for content words. An ontology's labels are put through the first seven.

@include "categories.lex"

@template noun(p)  => N[sg] : p
@template nouns(p) => N[pl] : p

# A type's noun also stands beside a name: "the state of Georgia", "the Ohio river".
@template kind(p)  => @noun(p)
@template kind(p)  => NAME[full]/NAME : λy. qua(y, p) {1}
@template kind(p)  => NAME[full]\NAME : λy. qua(y, p) {1}
@template kind(p)  => (NAME[full]\NAME)\THE : λt y. qua(y, p) {1}
@template kinds(p) => @nouns(p)
@template kinds(p) => NP[X]\NP[and] : λy. qua(y, p)

@template quantity(f) => A[num] : f
@template role(f)     => A[sg] : f
@template roles(f)    => A[pl] : f

@template adjective(p) => PREMOD : λn x. n(x) ∧ p(x)
@template adjective(p) => PRED : p {-0.5}
@template preposition(r) => PRED/^NP : λy x. r(x, y)

@template mass(f) => MASS : f

# Verbs. `verb_at` is for those whose object follows in, through or the like.
@template verb(r)          => VP/^NP : λy x. r(x, y)
@template participle(r)    => @preposition(r)
@template passive(r)       => @preposition(λx y. r(y, x))
@template verb_at(r)       => VP/^PP[in] : λy x. r(x, y)
@template participle_at(r) => PRED/^PP[in] : λy x. r(x, y)

# "neighboring states": those that stand in the relation to something named elsewhere.
@template relative(r) => A[X]/N[X] : λn y. the(λx. n(x) ∧ r(x, y)) {-0.5}

# Gradable adjectives, on the scale f.
@template scale(f) => ADJ : f
@template more(f)  => PRED/PP[than] : λy x. f(x) > f(y)
@template more(f)  => PRED/THAN[v] : λs x. f(x) > s
@template more(f)  => SUP[cmp] : λx. greatest(f(x))
@template more(f)  => GAP : λy x. f(x) - f(y)
@template more(f)  => RATIO : λy x. f(x) / f(y)
@template less(f)  => PRED/PP[than] : λy x. f(x) < f(y)
@template less(f)  => PRED/THAN[v] : λs x. f(x) < s
@template less(f)  => SUP[cmp] : λx. least(f(x))
@template less(f)  => GAP : λy x. f(y) - f(x)
@template most(f)  => SUP[adj] : λx. greatest(f(x))
@template least(f) => SUP[adj] : λx. least(f(x))
