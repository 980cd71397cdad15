# Summaries, groups, rankings, shares and orders, for questions about tables.

@include "function.lex"

@category AGG : e -> e   # "average"; [list] "lowest and highest"

average | mean | avg | average of => AGG[num] : λv. mean(v)
total | sum | sum of | combined | total (number | amount | sum | value) of | summed | overall | cumulative
    => AGG[num] : λv. total(v)
maximum | max | highest | largest | greatest | biggest | top | most | best | longest | latest | most recent | last | maximal
    => AGG[num] : λv. maximum(v)
minimum | min | lowest | smallest | least | fewest | shortest | earliest | first | minimal => AGG[num] : λv. minimum(v)
and => (AGG[list]\AGG)/AGG : λh g v. row(g(v), h(v))
and => ((A[list]\AGG[num])\A[num])/A[num] : λh f g x. row(g(f(x)), g(h(x))) {-0.5}
@rule list AGG[num] => AGG[list]/AGG[list] : λg h v. row(g(v), h(v)) {-0.5}
@rule agg AGG[X] => A[X]/A[num] : λg f x. g(f(x))
@rule agg AGG[X] => A[X]\A[num] : λg f x. g(f(x)) {-2}
@rule list A => A[list]/A : λf g x. row(f(x), g(x)) {-1.5}
as well as | along with | together with | with | plus | & => (A[list]\A)/A : λg f x. row(f(x), g(x)) {-0.7}
(number | amount | count) of => A[num]/A[num] : λf. f {-0.7}
different | distinct | unique => A[X]/A[X] : λf x. distinct(f(x)) {0.5}
unique | various => PREMOD : λn. n
without (duplicates | repetition | repeats) => Q\Q : λq. distinct(q)

number | count | counts | numbers | frequency | frequencies | how many [times] | total [number | count] | number of (times | records | occurrences)
    | headcount => A[num] : λx. tallied(x) {-1}
[total] (numbers | counts | amount) of | how many => A[num]/N : λn y. count(λx. n(x) ∧ belongs(x, y)) {-0.7}
[total] (number | count) of => A[num]/N[sg] : λn y. count(λx. n(x) ∧ belongs(x, y)) {-0.7}
number | counts => A[num]\N[sg] : λn y. count(λx. n(x) ∧ belongs(x, y)) {-1.5}
[total] (number | count | amount) of | count => E/N : λn. count(n)
how many | how much => Q/A[num] : λf. total(f(some(λx. true))) {-1}
how many | how much => (Q/PRED)/A[num] : λf p. total(f(some(p))) {-0.5}
how many => (Q/PRED)/N : λn p. count(λx. n(x) ∧ p(x)) {-0.3}
how many [times | records | rows | entries] => Q/PRED : λp. count(p) {-2}
how many (records | rows | entries) => Q : count(λx. true) {-1}
which | what => (Q/PRED)/N : λn p. the(λx. n(x) ∧ p(x)) {-0.3}
how => (Q/PRED)/ADJ : λf p. f(some(p)) {-0.5}
record[s] | row[s] | entr(y|ies) | time[s] | people | person[s] | one[s] | those => N[pl] : λx. true {-2}
once => DEG[eq] : λv. v = 1 {-1}
once => NUM[n] : 1
twice => NUM[n] : 2
multiple | several => DEG[c] : λv. v > 1
a single => NUM[n] : 1
@rule times DEG => PRED : λd x. d(count(λy. belongs(y, x))) {-2.5}
@rule times DEG => PRED\NP : λd z x. d(count(λy. y = z ∧ belongs(y, x))) {-2.5}
time[s] => DEG[X]\DEG[X] : λd. d {-0.5}
or more => (E\NUM[n])/N : λn k. counted(n, λv. v ≥ k) {-1}

# Groups.
@template grouping() => (Q\Q)/N : λn q. grouped_by(q, n)
@template grouping() => (Q/Q)/N : λn q. grouped_by(q, n)
[for | in | of | by | from | on | at | with | under | to] (each | every) | per | by | [grouped | group | broken down | split] by
    | (for | in | of | by | from | across | with) [the | all] different | breakdown by => @grouping() {-0.3}
and => (Q\Q)/N : λn q. grouped_by(q, n) {-3}
@rule group N[sg] => Q/NP : λn y. grouped_by(y, n) {-3.5}
(average | mean) number of => ((E/N)/IT)/N : λn i m. avg(m, λx. count(λy. n(y) ∧ belongs(y, x))) {1}
per | (for | in | on) (a | an) => IT : true

# More columns, in the same sentence or the next.
@rule show ASK => (Q\Q)/A : λa f q. showing(q, f) {-0.7}
@rule add ASK => (Q\Q)/A : λa f q. adding(q, f) {-1.2}
@rule add ASK => (Q\Q)/NP : λa y q. alongside(q, y) {-1.5}
and | with | along with | together with | as well as | including => (Q\Q)/A : λf q. adding(q, f) {-0.7}
and | with | along with | together with | as well as => (Q\Q)/Q : λr q. alongside(q, r) {-1.2}
how many => (Q\Q)/N : λn q. alongside(q, count(n)) {-1.5}
@rule show A => Q\Q : λf q. showing(q, f) {-3.5}

# Rankings.
@template frequent(s) => SUP[adj] : λx. s(count(λy. belongs(y, x)))
@template frequent(s) => (N[X]/PRED)/N[X] : λn p x. n(x) ∧ s(count(λy. p(y) ∧ belongs(y, x)))
@template frequent(s) => PRED/PRED : λp x. s(count(λy. p(y) ∧ belongs(y, x))) {-0.5}
@template frequent(s) => PRED\NP : λz x. s(count(λy. y = z ∧ belongs(y, x))) {-0.5}
most (common | commonly | frequent | frequently | popular | often | used | times) | commonest | busiest
    | (most | greatest | largest | highest) number of times => @frequent(λv. greatest(v))
least (common | commonly | frequent | frequently | popular | often | used) | rarest | fewest times
    | (least | fewest | smallest) number of times => @frequent(λv. least(v))
most => @frequent(λv. greatest(v)) {-2}
least | fewest => @frequent(λv. least(v)) {-2}
most | best | longest | latest | most recent | last | newest | maximal => SUP[deg] : λv. greatest(v) {-0.3}
least | fewest | worst | shortest | earliest | first | oldest | minimal | cheapest => SUP[deg] : λv. least(v) {-0.3}
largest | greatest | highest | biggest | maximum | max | top => SUP[cnt] : λv. greatest(v) {-1.5}
smallest | lowest | minimum | min => SUP[cnt] : λv. least(v) {-1.5}
@rule most SUP[cnt] => E/N[sg] : λs n. counted(n, s) {-0.5}
@rule sup SUP[deg] => SUP[adj]/A[num] : λs f x. s(f(x)) {-0.7}
@rule sup SUP[deg] => H[d]\A[num] : λs f x. s(f(x)) {-0.7}
@rule sup SUP[deg] => E/A[num] : λs f. f(the(λx. s(f(x)))) {-1.5}
@rule sup SUP[adj] => E : λs. the(s) {-2.5}
@rule sup SUP[adj] => E/A[num] : λs f. f(the(s)) {-1.5}
@rule sup SUP[adj] => N[pl]/N[pl] : λs n x. n(x) ∧ s(x) {-0.3}
@rule top NUM[n] => SUP[X]/SUP[X] : λk s x. s(x) ∧ first(k) {-0.5}
@rule top NUM[n] => SUP[X]\SUP[X] : λk s x. s(x) ∧ first(k) {-0.5}
top | first => NUM[n]/NUM[n] : λk. k {-0.3}
top => (N[num]/N[pl])/NUM[n] : λk n x. n(x) ∧ first(k)
top | best | leading => N[sg]/N[sg] : λn x. n(x) ∧ first(1) {-0.5}

# Orders. With no direction, they ascend.
@template direction(d) => Q\Q : λq. d(q)
@template direction(d) => (Q\Q)/A : λf q. d(ordered_by(q, f))
@template direction(d) => Q/Q : λq. d(q) {-1}
[sort[ed] | order[ed] | rank[ed] | arrange[d] | list[ed]] [the result[s] | them | it] by | in [the] order (of | by)
    | (sorted | ordered) (on | according to | in terms of) | and then [by] | then [by] => (Q\Q)/A : λf q. ordered_by(q, f)
[sort[ed] | order[ed]] [in] [the | an] (ascending | increasing | asc | ascendingly) [alphabetical | alphabetic | lexicographical | lexicographic] [order]
    | [sort[ed] | order[ed]] [in] [the | an] (alphabetical | alphabetic | alphabetically | lexicographical | lexicographic | lexicographically | chronological) [ascending] [order[ed]]
    | [from] (low | lowest | smallest | small | least | fewest | shortest | earliest | oldest | old | cheapest | a) to [the] (high | highest | largest | large | most | greatest | biggest | longest | latest | newest | new | most expensive | most recent | z)
    | (lowest | smallest | shortest | earliest | cheapest | fewest | oldest) first | sorted | ordered | in order => @direction(λq. rising(q))
[sort[ed] | order[ed]] [in] [the | a] (descending | decreasing | desc | descendingly | reverse[d]) [alphabetical | alphabetic | alphabetically | lexicographical | lexicographic | chronological] [order]
    | [from] (high | highest | largest | large | most | greatest | biggest | longest | latest | newest | most recent | z) to [the] (low | lowest | smallest | small | least | fewest | shortest | earliest | oldest | a)
    | (highest | largest | biggest | longest | latest | newest | most recent | most [expensive]) first => @direction(λq. falling(q))
in (ascending | increasing) => ((Q\Q)/MEAN)/A : λf m q. rising(ordered_by(q, f))
in (descending | decreasing) => ((Q\Q)/MEAN)/A : λf m q. falling(ordered_by(q, f))
order => MEAN : true

# Shares, ratios and arithmetic.
@template share(k) => (Q/VP)/N : λn p. k(count(λx. n(x) ∧ p(x))) / count(n)
@template share(k) => (Q/PRED)/N : λn p. k(count(λx. n(x) ∧ p(x))) / count(n) {-1}
@template share(k) => (Q/N)/NAME : λy n. k(count(λx. n(x) ∧ belongs(x, y))) / count(n) {-1}
@template share(k) => (Q/PRED)/A[num] : λf p. k(total(f(some(p)))) / total(f(some(λx. true)))
@template share(k) => (Q\NP)/A[num] : λf y. k(total(f(y))) / total(f(some(λx. true)))
percentage of | percent of | % of | share of | pct of => @share(λv. 100 * v) {1}
fraction of | proportion of => @share(λv. v) {1}
ratio (of | between) => (Q/PP[to])/NP : λa b. a / b
ratio (of | between) => (Q/PP[to])/NP : λa b. count(λx. x = a) / count(λx. x = b)
ratio (of | between) => ((A[num]/A[num])/EDGE)/A[num] : λf t g x. f(x) / g(x) {-0.5}
difference between => ((A[num]/A[num])/EDGE)/A[num] : λf t g x. f(x) - g(x)
sum of | total of => ((A[num]/A[num])/EDGE)/A[num] : λf t g x. f(x) + g(x) {-1}
days (between | from) => ((A[num]/A[num])/EDGE)/A[num] : λf t g x. days_between(f(x), g(x))
to | and => EDGE : true
times | multiplied by | × => (A[num]\A[num])/A[num] : λg f x. f(x) * g(x)
divided by | / => (A[num]\A[num])/A[num] : λg f x. f(x) / g(x)
plus | + => (A[num]\A[num])/A[num] : λg f x. f(x) + g(x)
minus => (A[num]\A[num])/A[num] : λg f x. f(x) - g(x)
