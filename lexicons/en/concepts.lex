# General words for whichever column holds an age, a price or a date. See columns.toml.

@include "function.lex"

@category COST : t   # the verb of "what does it cost"


old | young => @scale(any_age)
aged | age => PRED/DEG : λd x. d(any_age(x)) {-0.5}
year[s] old | years of age => PRED\DEG : λd x. d(any_age(x))
year[s] [old] => NUM[n]\NUM[n] : λk. k {-0.5}
or older => PRED\NUM[n] : λk x. any_age(x) ≥ k
or younger => PRED\NUM[n] : λk x. any_age(x) ≤ k
@rule age DEG[c] => PRED : λd x. d(any_age(x)) {-1.5}
older => @more(any_age)
younger => @less(any_age)
older => PRED/PP[than] : λy x. any_birth(x) < any_birth(y) {-0.3}
younger => PRED/PP[than] : λy x. any_birth(x) > any_birth(y) {-0.3}
oldest | eldest => @most(any_age)
youngest => @least(any_age)
oldest age => A[num] : λx. maximum(any_age(x)) {1}
youngest age => A[num] : λx. minimum(any_age(x)) {1}
oldest | eldest => @least(any_birth) {-0.3}
youngest => @most(any_birth) {-0.3}
oldest => @least(any_start) {-1}
youngest | newest => @most(any_start) {-1}
[from] old[est] to young[est] | oldest first => Q\Q : λq. falling(ordered_by(q, any_age)) {0.5}
[from] old[est] to young[est] | oldest first => Q\Q : λq. rising(ordered_by(q, any_birth)) {0.5}
[from] young[est] to old[est] | youngest first => Q\Q : λq. falling(ordered_by(q, any_birth)) {0.5}
[from] young[est] to old[est] | youngest first => Q\Q : λq. rising(ordered_by(q, any_age)) {0.5}

latest | most recent[ly] | last | newest => @most(any_date) {-0.3}
earliest | first => @least(any_date) {-0.3}
(newest | latest | most recent) first => Q\Q : λq. falling(ordered_by(q, any_date))
(oldest | earliest) first | chronologically | in (chronological | date) order => Q\Q : λq. rising(ordered_by(q, any_date))
cheapest first | [from] cheapest to (dearest | priciest | most expensive) => Q\Q : λq. rising(ordered_by(q, any_price))
(most expensive | dearest | priciest) (first | to cheapest) | [from] most to least expensive => Q\Q : λq. falling(ordered_by(q, any_price))
longest first | [from] longest to shortest => Q\Q : λq. falling(ordered_by(q, any_length))
shortest first | [from] shortest to longest => Q\Q : λq. rising(ordered_by(q, any_length))
last | most recently => PRED : λx. greatest(any_date(x)) {-1}
first => PRED : λx. least(any_date(x)) {-1}
when => (Q/PRED) : λp. any_date(some(p))
when => ASK : true {-1}
date[s] | time => @quantity(any_date) {-1.5}
where => Q/PRED : λp. any_place(some(p)) {-0.5}
where => ASK : true {-1}
what => Q/PRED : λp. the(λx. any_item(x) ∧ p(x)) {-1.5}
who | whose => Q/PRED : λp. the(λx. any_person(x) ∧ p(x))
people | person[s] | anyone | everyone | someone | everybody | individuals => @nouns(any_person) {-1}
from => PRED/TEXT : λs x. any_origin(x) = s
to => PRED/TEXT : λs x. any_destination(x) = s
name[s] => @quantity(name) {-1}

expensive | costly | cheap | pricey | pricy => @scale(any_price)
cost[s] | costing | charge[s] | priced | worth => @quantity(any_price) {-0.7}
more (expensive | costly) | pricier | dearer => @more(any_price)
cheaper | less (expensive | costly) => @less(any_price)
priciest | costliest | dearest => @most(any_price)
cheapest => @least(any_price)
what => (Q/COST)/NP : λy m. any_price(y) {-0.5}
how much => (Q/COST)/NP : λy m. any_price(y)
cost => COST : true
how much => Q/PRED : λp. any_price(some(p)) {-1.5}
paid | earn[s] | earning | earned | make[s] | making => @quantity(any_pay) {-0.7}
paid => @scale(any_pay)
payroll => A[num] : λx. total(any_pay(x))
(highest | best) paid first => Q\Q : λq. falling(ordered_by(q, any_pay))
(highest | best) paid => @most(any_pay)
(lowest | worst) paid => @least(any_pay)
longest => PRED : λx. least(any_start(x)) {-2.5}
earn[s] | earned | make[s] | paid => PRED/SUP[cnt] : λs x. s(any_pay(x)) {-0.3}
cost[s] => PRED/SUP[cnt] : λs x. s(any_price(x))
(top | highest | best | biggest) earner[s] => N[sg] : λx. any_person(x) ∧ greatest(any_pay(x))
(lowest | worst) earner[s] => N[sg] : λx. any_person(x) ∧ least(any_pay(x))
earners => N[pl] : λx. any_person(x) ∧ by(any_pay(x))
out of stock | sold out => @adjective(λx. any_stock(x) = 0) {0.5}
in stock => @adjective(λx. any_stock(x) > 0) {-0.5}
unassigned => @adjective(λx. ¬∃y. y = any_assignee(x))

@template amount(f) => A[num] : λx. total(f(x))
@template amount(f) => A[num] : f {-0.5}
@template amount(f) => PRED/SUP[cnt] : λs x. s(total(f(x))) {0.5}
@template amount(f) => PRED/DEG : λd x. d(total(f(x)))
revenue[s] | sales | turnover | [money | amount] (spend[s] | spent | spending) | billed | invoiced | money
    | takings | earnings | income => @amount(any_revenue) {-0.7}
total (value | worth) => A[num] : λx. total(any_revenue(x)) {5}
value | worth | amount | size => @amount(any_revenue) {-1.5}
how much => Q/PRED : λp. total(any_revenue(some(p))) {-1}
how much => Q/PRED : λp. any_pay(some(p)) {-2}
how much => Q : total(any_revenue(some(λx. true))) {-2}
how much => A[num] : λx. total(any_revenue(x)) {-1.5}
(top | highest | biggest) spender[s] => N[sg] : λx. any_person(x) ∧ greatest(total(any_revenue(x)))
unit[s] [sold] | quantity sold | copies [sold] => @amount(any_quantity) {-1}
how many => (Q/PRED)/NAME : λy p. total(any_quantity(some(λx. belongs(x, y) ∧ p(x)))) {-1}
how many => Q/NAME : λy. total(any_quantity(some(λx. belongs(x, y)))) {-1}
most => PRED/NAME : λy x. greatest(total(any_quantity(some(λz. belongs(z, x) ∧ belongs(z, y))))) {-1}
(best | top) selling | bestselling => SUP[adj] : λx. greatest(total(any_quantity(x))) {-0.5}
(top | highest | biggest) (spending | grossing) => SUP[adj] : λx. greatest(total(any_revenue(x)))

tall | high => @scale(any_height)
taller | higher => @more(any_height)
shorter | lower => @less(any_height) {-0.3}
tallest | highest => @most(any_height)
shortest | lowest => @least(any_height) {-0.3}
heavy => @scale(any_weight)
heavier => @more(any_weight)
lighter => @less(any_weight)
heaviest => @most(any_weight)
lightest => @least(any_weight)
long => @scale(any_length)
length[s] | duration[s] | (running | playing | run) time | runtime => @quantity(any_length) {-1}
longer => @more(any_length)
shorter => @less(any_length)
longest => @most(any_length)
shortest => @least(any_length)
fast => @scale(any_speed)
faster => @more(any_speed)
slower => @less(any_speed)
fastest | quickest => @least(any_length) {-1}
slowest => @most(any_length) {-1}
fastest => @most(any_speed)
slowest => @least(any_speed)
best [rated] | top rated => @most(any_rating) {-0.5}
worst [rated] => @least(any_rating) {-0.5}
(top | best | highest) (rank[ed] | ranking) => @least(any_rank)
(worst | lowest) (rank[ed] | ranking) => @most(any_rank)
