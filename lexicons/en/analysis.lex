# Summaries, groups, rankings, shares and orders, for questions about tables.

@include "function.lex"

@category AGG : e -> e   # "average"; [list] "lowest and highest"
@category COL : e -> e   # "than their salary"
@category PER : e -> t   # "per city"

average | mean | avg | average of | averaged | typical => AGG[num] : λv. mean(v)
total | sum | sum of | combined | total (number | amount | sum | value) of | summed | overall | cumulative
    => AGG[num] : λv. total(v)
maximum | max | highest | largest | greatest | biggest | top | most | best | longest | latest | most recent | last | maximal
    => AGG[num] : λv. maximum(v)
minimum | min | lowest | smallest | least | fewest | shortest | earliest | first | minimal => AGG[num] : λv. minimum(v)
and => (AGG[list]\AGG)/AGG : λh g v. row(g(v), h(v))
and => ((A[list]\AGG[num])\A[num])/A[num] : λh f g x. row(g(f(x)), g(h(x))) {-0.5}
@rule list AGG[num] => AGG[list]/AGG[list] : λg h v. row(g(v), h(v)) {-0.5}
@rule list AGG[num] => AGG[list]/AGG[num] : λg h v. row(g(v), h(v)) {-1}
(average | mean | avg) number of => E/N : λn. mean(count(n)) {9}
@rule agg AGG[num] => A[list]/A[list] : λg f x. g(f(x)) {-0.3}
@rule agg AGG[X] => A[X]/A[num] : λg f x. g(f(x))
@rule agg AGG[X] => A[X]\A[num] : λg f x. g(f(x)) {-2}
(gap | difference | range | spread) between [the] (highest | largest | maximum | max) and [the] (lowest | smallest | minimum | min)
    | (gap | difference | range | spread) between [the] (lowest | smallest | minimum | min) and [the] (highest | largest | maximum | max)
    => A[num]/A[num] : λf x. maximum(f(x)) - minimum(f(x)) {1}
averag(e|es|ing|ed) => (H[d]/A[num])/DEG : λd f x. d(mean(f(x))) {-0.5}
on average => A[num]\A[num] : λf x. mean(f(x))
on average => MASS\MASS : λf x. mean(f(x))
@rule list A => A[list]/A : λf g x. row(f(x), g(x)) {-1.5}
as well as | along with | together with | with | plus | & => (A[list]\A)/A : λg f x. row(f(x), g(x)) {-0.7}
(number | amount | count) of => A[num]/A[num] : λf. f {-0.7}
different | distinct | unique => A[X]/A[X] : λf x. distinct(f(x)) {0.5}
unique | various => PREMOD : λn. n
without (duplicates | repetition | repeats) => Q\Q : λq. distinct(q)

number | count | counts | numbers | frequency | frequencies | how many [times] | total [number | count] | number of (times | records | occurrences)
    | headcount | volume => A[num] : λx. tallied(x) {-1}
amount[s] | totals | figure[s] | value[s] | tally => A[num] : λx. tallied(x) {-2}
with the average[s] => Q\Q : λq. adding(q, λx. tallied(x))
number | count | headcount | volume => E\N : λn. count(n) {-1}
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
@template often(d) => PRED : λx. d(count(λy. belongs(y, x)))
@template often(d) => PRED\NP : λz x. d(count(λy. y = z ∧ belongs(y, x)))
@template often(d) => PRED\N : λn x. d(count(λy. n(y) ∧ belongs(y, x)))
[only | just | exactly] once | (less | fewer) than twice => @often(λv. v = 1)
[only | just | exactly] twice => @often(λv. v = 2)
more than once | at least twice | twice or more | repeatedly => @often(λv. v > 1)
more than twice => @often(λv. v > 2)
multiple | several => DEG[c] : λv. v > 1
a single => NUM[n] : 1
@rule times DEG => PRED : λd x. d(count(λy. belongs(y, x))) {-2.5}
@rule times DEG => PRED\NP : λd z x. d(count(λy. y = z ∧ belongs(y, x))) {-2.5}
time[s] => DEG[X]\DEG[X] : λd. d {-0.5}
or more => (E\NUM[n])/N : λn k. counted(n, λv. v ≥ k) {-1}

# Groups.
@template grouping() => (Q\Q)/N : λn q. grouped_by(q, n)
@template grouping() => (Q/Q)/N : λn q. grouped_by(q, n)
@template grouping() => (((Q\Q)/N[sg])/EDGE)/N[sg] : λm e n q. grouped_by(grouped_by(q, m), n)
@template grouping() => PER/N : λn. n
[for | in | of | by | from | on | at | with | under | to] (each | every) | per | by | [grouped | group | broken down | split] by
    | (for | in | of | by | from | across | with) [the | all] different | breakdown by | broken out by
    => @grouping() {-0.3}
@template period(n) => Q/Q : λq. grouped_by(q, n)
@template period(n) => Q\Q : λq. grouped_by(q, n)
yearly | annual | annually | year (by | on | over) year => @period(any_year)
quarterly | quarter (by | on | over) quarter => @period(any_quarter)
monthly | month (by | on | over) month => @period(any_month)
daily | day by day => @period(any_day)
break down | breakdown [of] | split | group | summari(s|z)e | tally | plot | chart => ASK : true {-0.3}
@rule group N[sg] => Q/NP : λn y. grouped_by(y, n) {-3.5}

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
least | fewest | worst | shortest | earliest | first | minimal | cheapest => SUP[deg] : λv. least(v) {-0.3}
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
bottom | worst | lowest => (N[num]/N[pl])/NUM[n] : λk n x. n(x) ∧ first(k) ∧ least(size(x))
best | strongest => @most(size) {-1}
worst | weakest => @least(size) {-1}
for => BY/A[num] : λf. f {-1}
top | best | leading => N[sg]/N[sg] : λn x. n(x) ∧ first(1) {-0.5}

# Orders. With no direction, they ascend.
@template direction(d) => Q\Q : λq. d(q)
@template direction(d) => (Q\Q)/A : λf q. d(ordered_by(q, f))
@template direction(d) => Q/Q : λq. d(q) {-1}
[sort[ed] | order[ed] | rank[ed] | arrange[d] | list[ed]] [the result[s] | them | it] by | in [the] order (of | by)
    | (sorted | ordered) (on | according to | in terms of) | and then [by] | then [by] => (Q\Q)/A : λf q. ordered_by(q, f)
[sort[ed] | order[ed]] [in] [the | an] (ascending | increasing | asc | ascendingly) [alphabetical | alphabetic | lexicographical | lexicographic] [order]
    | [sort[ed] | order[ed]] [in] [the | an] (alphabetical | alphabetic | alphabetically | lexicographical | lexicographic | lexicographically | chronological) [ascending] [order[ed]]
    | [from] a [to] z | sorted | ordered | in order => @direction(λq. rising(q))
[from] (low | lowest | smallest | small | least | fewest | shortest | earliest | oldest | old | cheapest) to [the] (high | highest | largest | large | most | greatest | biggest | longest | latest | newest | new | most expensive | most recent)
    | (lowest | smallest | shortest | earliest | cheapest | fewest | oldest | worst | least) first | bottom up
    => @direction(λq. rising(by_amount(q))) {1}
[sort[ed] | order[ed]] [in] [the | a] (descending | decreasing | desc | descendingly | reverse[d]) [alphabetical | alphabetic | alphabetically | lexicographical | lexicographic | chronological] [order]
    | [from] z to a => @direction(λq. falling(q))
[from] (high | highest | largest | large | most | greatest | biggest | longest | latest | newest | most recent | best) to [the] (low | lowest | smallest | small | least | fewest | shortest | earliest | oldest | worst)
    | (highest | largest | biggest | longest | latest | newest | most recent | most [expensive] | best) first | top down
    => @direction(λq. falling(by_amount(q))) {1}
in (ascending | increasing) => ((Q\Q)/MEAN)/A : λf m q. rising(ordered_by(q, f))
in (descending | decreasing) => ((Q\Q)/MEAN)/A : λf m q. falling(ordered_by(q, f))
order => MEAN : true

# Shares, ratios and arithmetic.
@template share(k) => (Q/VP)/N : λn p. k(count(λx. n(x) ∧ p(x))) / count(n)
@template share(k) => (Q/PRED)/N : λn p. k(count(λx. n(x) ∧ p(x))) / count(n) {-1}
@template share(k) => (Q/N)/NAME : λy n. k(count(λx. n(x) ∧ belongs(x, y))) / count(n) {-1}
@template share(k) => (Q/PRED)/A[num] : λf p. k(total(f(some(p)))) / total(f(some(λx. true)))
@template share(k) => (Q\NP)/A[num] : λf y. k(total(f(y))) / total(f(some(λx. true)))
@template share(k) => (Q/PER)/N
    : λn g. showing(the(g), λx. row(x, k(count(λy. n(y) ∧ belongs(y, x))) / count(n)))
@template share(k) => (Q/PER)/A[num] : λf g. showing(the(g),
    λx. row(x, k(total(f(x))) / total(f(some(λy. true)))))
@template share(k) => ((Q/PER)/PRED)/N : λn p g. showing(the(g),
    λx. row(x, k(count(λy. n(y) ∧ p(y) ∧ belongs(y, x))) / count(λy. n(y) ∧ belongs(y, x))))
@template share(k) => ((Q/PER)/N)/NAME : λz n g. showing(the(g),
    λx. row(x, k(count(λy. n(y) ∧ belongs(y, z) ∧ belongs(y, x))) / count(λy. n(y) ∧ belongs(y, x))))
@template share(k) => ((Q/PRED)/A[num])/PRED
    : λq f p. k(total(f(some(λx. p(x) ∧ q(x))))) / total(f(some(q))) {-0.5}
percentage of | percent of | % of | share of | pct of => @share(λv. 100 * v) {1}
(as | in) [a] (percent[age] | %) | % => Q\Q : λq. in_percent(q) {2}
fraction of | proportion of => @share(λv. v) {1}
ratio (of | between) => (Q/PP[to])/NP : λa b. a / b
ratio (of | between) => (Q/PP[to])/NP : λa b. count(λx. x = a) / count(λx. x = b) {-0.5}
ratio (of | between) => ((Q/NAME)/EDGE)/NAME : λa e b. count(λx. belongs(x, a)) / count(λx. belongs(x, b))
ratio (of | between) => (((Q/N)/NAME)/EDGE)/NAME
    : λa e b n. count(λx. n(x) ∧ belongs(x, a)) / count(λx. n(x) ∧ belongs(x, b))
ratio (of | between) => ((A[num]/A[num])/EDGE)/A[num] : λf t g x. f(x) / g(x) {-0.5}
difference between => ((A[num]/A[num])/EDGE)/A[num] : λf t g x. f(x) - g(x)
sum of | total of => ((A[num]/A[num])/EDGE)/A[num] : λf t g x. f(x) + g(x) {-1}
days (between | from) => ((A[num]/A[num])/EDGE)/A[num] : λf t g x. days_between(f(x), g(x))
to | and => EDGE : true
times | multiplied by | × => (A[num]\A[num])/A[num] : λg f x. f(x) * g(x)
divided by | / => (A[num]\A[num])/A[num] : λg f x. f(x) / g(x)
(% | percent) of => (A[num]\NUM[n])/A[num] : λf k x. k * f(x) / 100 {1}
than => COL/A[num] : λf. f
@rule cmp CMP => (H[d]\A[num])/COL : λc g f x. c(g(x), f(x)) {-0.5}
@rule cmp CMP => (H[d]/COL)/A[num] : λc f g x. c(g(x), f(x)) {-1}
plus | + => (A[num]\A[num])/A[num] : λg f x. f(x) + g(x)
minus => (A[num]\A[num])/A[num] : λg f x. f(x) - g(x)
