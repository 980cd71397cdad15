# Templates for content words. An ontology's labels are put through the first five.

@include "categories.lex"
@slashes *

@template noun(p) => N : p
@template kind(p) => N : p
@template kind(p) => NAME\NAME : λy. qua(y, p) {1}
@template kind(p) => NAME/NAME : λy. qua(y, p) {-2}
@template quantity(f) => A[num] : f
@template role(f) => A[ent] : f
@template adjective(p) => P[adj] : p

@template mass(f) => MASS : f
@template verb(r) => TV[v] : λy x. r(x, y)
@template mutual(r) => MUTUAL : λy x. r(x, y)

# Gradable adjectives: one on the scale f, with its question (多长), and one on any scale.
@template more(f) => ADJ : λg. g(λa b. a, f)
@template less(f) => ADJ : λg. g(λa b. b, f)
@template how(f) => HOW[adj] : f
@template upper() => DIM[deg] : λg. g(λa b. a)
@template lower() => DIM[deg] : λg. g(λa b. b)

# 长多少公里, 多少米高, 长于1000公里, 5000米高
@template extent(f) => HOW[adj]/VALUE[u] : λu y. u(f(y))
@template extent(f) => HOW[adj]\VALUE[u] : λu y. u(f(y))
@template extent(f) => HOW[adj]/VALUE[n] : λu y. f(y) {-1}
@template extent(f) => P[has]\DEG : λd x. d(f(x))
@template extent(f) => P[has]/DEG : λd x. d(f(x)) {-0.5}
