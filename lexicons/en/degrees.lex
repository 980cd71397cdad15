# Comparing, ranking and summing.

@include "templates.lex"

# Conditions on a number.
over | above | exceeding | in excess of | upwards of | north of | > => DEG[c]/NUM[n] : λk v. v > k
under | below | < => DEG[c]/NUM[n] : λk v. v < k
at least | no (less | fewer) than | [a] minimum of | >= | ≥ => DEG[c]/NUM[n] : λk v. v ≥ k
at most | up to | (no | not) more than | [a] maximum of | <= | ≤ => DEG[c]/NUM[n] : λk v. v ≤ k
only | just | precisely | equal to | = => DEG[c]/NUM[n] : λk v. v = k
or (more | greater | higher | above | over) | and (up | above | over) | + | plus => DEG[c]\NUM[n] : λk v. v ≥ k
or (less | fewer | lower | below | under) | and (below | under) => DEG[c]\NUM[n] : λk v. v ≤ k
or more => (H[d]\NUM[n])\MASS : λf k x. f(x) ≥ k
or (less | fewer) => (H[d]\NUM[n])\MASS : λf k x. f(x) ≤ k
between | from => (DEG[c]/NUM[to])/NUM[n] : λa b v. between(v, a, b)
and | to => NUM[to]/NUM[n] : λk. k
to => (DEG[c]\NUM[n])/NUM[n] : λb a v. between(v, a, b) {-0.5}
exceed[s] | top[s] | surpass[es] => VP/NUM[n] : λk v. v > k
exceed[s] | top[s] | surpass[es] => VP/NUM[n] : λk x. size(x) > k {-1.5}
exceed[s] | top[s] | surpass[es] => (VP/(PRED\DEG))/NUM[n] : λk m. m(λv. v > k)
exceed[s] | top[s] | surpass[es] => (VP/MASS)/NUM[n] : λk f x. f(x) > k
exceed[s] | surpass[es] => VP/NP : λy v. v > as_for(y) {-1}
exceed[s] | surpass[es] => (VP/BY)/NP : λy f x. f(x) > f(y)
in => (PRED\DEG)/A[num] : λf d x. d(f(x))
in => (PRED\DEG)/ADJ : λf d x. d(f(x))
in | of => (H[d]\DEG)/A[num] : λf d x. d(f(x))
of => (H[d]\DEG)/MASS : λf d x. d(f(x))

# Comparatives. Without "than" they choose: "which has more people, Ohio or Texas?"
@template choosing(s) => H[cmp]/A[num] : λf x. s(f(x))
@template choosing(s) => H[cmp]/MASS : λf x. s(f(x))
@template choosing(s) => H[cmp]/A[pl] : λf x. s(count(λy. y = f(x)))
@template choosing(s) => H[cmp]/N[pl] : λn x. s(count(λy. n(y) ∧ belongs(y, x)))
than => PP[than]/NP : λy. y
than => THAN[v]/NUM[n] : λk. k
than => THAN[v]/NP : λy. qua(y, λv. v > 0)
than [in | does | do] => THAN[np]/NP : λy. as_for(y)
than (that | those) of => THAN[v]/NP : λy. that_of(y)
's => THAN[v]\PP[than] : λy. that_of(y)
does | do | has | have | is => THAN[np]\THAN[np] : λs. s
than in => PP[than]/NP : λy. y
more | greater | larger | bigger | higher => CMP : λs v. v > s
less | fewer | smaller | lower => CMP : λs v. v < s
more | greater | larger | bigger | higher => @choosing(λv. greatest(v))
less | fewer | smaller | lower => @choosing(λv. least(v))
more => (E/THAN[np])/N[pl] : λn s. counted(n, λv. v > s)
less | fewer => (E/THAN[np])/N[pl] : λn s. counted(n, λv. v < s)
more => (H[d]/PP[than])/A[pl] : λf y x. count(λz. z = f(x)) > count(λz. z = f(y))
less | fewer => (H[d]/PP[than])/A[pl] : λf y x. count(λz. z = f(x)) < count(λz. z = f(y))
@template exceeding(c) => (PRED/PP[than])/BY : λf y x. c(f(x), f(y))
@template exceeding(c) => (PRED/BY)/PP[than] : λy f x. c(f(x), f(y))
bigger | larger | greater => @exceeding(λv w. v > w)
smaller => @exceeding(λv w. v < w)
@template amounts(c, s) => ((S[q]/PP[than])/OWNER)/MASS : λf x y. c(f(x), f(y))
@template amounts(c, s) => ((S[q]/PP[than])/PP[in])/N[pl]
    : λn x y. c(count(λz. n(z) ∧ belongs(z, x)), count(λz. n(z) ∧ belongs(z, y)))
@template amounts(c, s) => (Q/OWNER)/MASS : λf y. the(λx. x = y ∧ s(f(x)))
(are there | do) more => @amounts(λv w. v > w, λv. greatest(v))
(are there | do) (fewer | less) => @amounts(λv w. v < w, λv. least(v))
more => (PRED/PP[than])/ADJ : λf y x. f(x) > f(y)
less => (PRED/PP[than])/ADJ : λf y x. f(x) < f(y)
more => SUP[cmp]/ADJ : λf x. greatest(f(x))
more => RATIO/ADJ : λf y x. f(x) / f(y)
less => SUP[cmp]/ADJ : λf x. least(f(x))
[at least] as => (PRED/PP[as])/ADJ : λf y x. f(x) ≥ f(y)
the => SUP[cmp]/SUP[cmp] : λs. s
twice | double => TIMES : 2
half => TIMES : 0.5
times => TIMES\NUM[n] : λk. k
@rule times TIMES => NUM[n]/NP : λk y. k * y
as => ((PRED\TIMES)/PP[as])/ADJ : λf y k x. f(x) ≥ k * f(y)
(more than | over | at least) => (PRED/(PRED\TIMES))/TIMES : λk p. p(k)
as many => ((H[d]\TIMES)/PP[as])/MASS : λf y k x. f(x) ≥ k * f(y)
(more than | over | at least) => (H[d]/(H[d]\TIMES))/TIMES : λk p. p(k)
[the] difference in => ((E/PP[and])/PP[between])/A[num] : λf a b. abs(f(a) - f(b))
difference => ((E/PP[and])/PP[between])\A[num] : λf a b. abs(f(a) - f(b))
between => PP[between]/NP : λy. y

# Superlatives. `size` is whatever the ontology measures each type by.
big | large => @scale(size)
bigger | larger | greater => @more(size)
smaller => @less(size)
biggest | largest | greatest => @most(size)
smallest | tiniest | littlest => @least(size)
size[s] => @quantity(size)
small => @scale(size)
most => SUP[adj]/ADJ : λf x. greatest(f(x))
least => SUP[adj]/ADJ : λf x. least(f(x))
largest | biggest | greatest | highest | maximum | max | top => SUP[deg] : λv. greatest(v)
smallest | lowest | minimum | min => SUP[deg] : λv. least(v)
most | (most | largest | greatest | highest | biggest | maximum) (number | amount) of
    => SUP[cnt] : λv. greatest(v)
least | fewest | (least | fewest | smallest | lowest | minimum) (number | amount) of
    => SUP[cnt] : λv. least(v)
the => SUP[cnt]/SUP[cnt] : λs. s
the => SUP[deg]/SUP[deg] : λs. s {-0.1}
the => PRED/SUP[adj] : λs. s
next => SUP[adj]/SUP[adj] : λs x. s(x) ∧ next
after | behind => MOD/NP : λy n x. n(x) ∧ after(y) ∧ x ≠ y
after | behind => (Q/Q)/NP : λy q. among(λx. after(y) ∧ x ≠ y, q)
one => SUP[adj]\SUP[adj] : λs. s
top => (N[num]/N[pl])/NUM[n] : λk n x. n(x) ∧ first(k) ∧ greatest(size(x))
bottom => (N[num]/N[pl])/NUM[n] : λk n x. n(x) ∧ first(k) ∧ least(size(x))
top => (N[num]/N[pl])/NUM[n] : λk n x. n(x) ∧ first(k) {-1}
top => N[sg]/N[sg] : λn x. n(x) ∧ greatest(size(x)) {-1}

# The measure, and the order.
by | in | in terms of | according to | when it comes to | going by | (measured | ranked | sorted | ordered) by | based on | in order of
    => BY/A[num] : λf. f
by => BY/MASS : λf. f
(sort | rank | order | arrange) => ASK : true
@template order(d) => Q\Q : λq. among(λx. d, q) {1}
@template order(d) => Q\Q : λq. among(λx. d ∧ by(size(x)), q)
@template order(d) => (Q\Q)/BY : λf q. among(λx. d ∧ by(f(x)), q) {1}
@template order(d) => (Q\Q)/ADJ : λf q. among(λx. d ∧ by(f(x)), q) {1}
descending | [in] (descending | decreasing) order | in order | (starting | beginning) with the (largest | biggest)
    | [from] (largest | biggest | highest | longest | tallest | most | high) to (smallest | lowest | shortest | least | fewest | low)
    | (largest | biggest | highest | longest | tallest | most populous) first => @order(downward)
ascending | [in] (ascending | increasing) order | (starting | beginning) with the smallest
    | [from] (smallest | lowest | shortest | least | fewest | low) to (largest | biggest | highest | longest | tallest | most | high)
    | (smallest | lowest | shortest | least populous) first => @order(upward)
sorted | ordered | ranked | in order => (Q\Q)/(Q\Q) : λm. m
in (descending | decreasing) order of => (Q\Q)/A[num] : λf q. among(λx. downward ∧ by(f(x)), q) {1}
in (ascending | increasing) order of => (Q\Q)/A[num] : λf q. among(λx. upward ∧ by(f(x)), q) {1}

# Totals and averages.
total | combined | overall | aggregate | sum of [the] => A[num]/A[num] : λf y. total(f(y))
average | mean | avg | average of [the] => A[num]/A[num] : λf y. mean(f(y))
combined | in total | altogether | together | total | in all | all together | put together | overall
    => Q\Q : λq. total(q)
on average => Q\Q : λq. mean(q)
on average => Q/Q : λq. mean(q)
in total | altogether => Q/Q : λq. total(q)
add up | sum [up] => Q/NP : λy. total(y)
total | in total => MASS\MASS : λf y. total(f(y))
total => MASS/MASS : λf y. total(f(y))
current | official | exact | approximate => A[X]/A[X] : λf. f
average | mean | avg => (E/A[num])/N[sg] : λn f. mean(f(some(n)))
total | combined => (E/A[num])/N[sg] : λn f. total(f(some(n)))
