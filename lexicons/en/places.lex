# Words for kb/geography/schema.pl, beyond its labels.

@include "function.lex"

# Answers are in alphabetical order anyway, and there is only the present.
@skip [in] alphabetical order | alphabetically | currently | right now | today | these days | nowadays

# Among namesakes, a state comes before a country, and that before a city. Rivers take "the".
<state>    => NAME[bare] : λv. v
<country>  => NAME[any] : λv. v {-0.3}
<city>     => NAME[bare] : λv. v {-1}
<lake>     => NAME[any] : λv. v {-1.5}
<mountain> => NAME[any] : λv. v {-1}
<spot>     => NAME[any] : λv. v {-1.2}
<river>    => NAME[the] : λv. v

town | metropolis | municipality => @kind(city)
towns | municipalities => @kinds(city)
nation => @kind(country)
nations => @kinds(country)
peak | summit | mountain peak => @kind(mountain)
peaks | summits | mountain peaks => @kinds(mountain)
mount | mt => NAME[full]/NAME : λy. qua(y, mountain) {1}
capital city => @noun(capital)
capital city | capitol [city] | seat of government => @role(capital_of)
capital cities => @nouns(capital)
capital cities => @roles(capital_of)
big | large | main | principal | important => @adjective(major)
[land] neighbo[u]r | land border => @role(neighbor)
[land] neighbo[u]rs | borders | land borders => @roles(neighbor)

people | ppl | persons | inhabitants | residents | citizens | folks => @mass(population)
population | pop => @mass(population) {-1}
pop | population (size | count) | headcount => @quantity(population)
populous | populated => @scale(population)
surface area | geographic (area | size) => @quantity(area)
land | territory | space => @mass(area)
densit(y|ies) => @quantity(density)
dense | densely populated | crowded => @scale(density)
denser => @more(density)
sparser | more sparsely populated => @less(density)
densest | least sparsely populated => @most(density)
sparsest | emptiest | most (sparsely | thinly) populated => @least(density)
sparsest => SUP[deg] : λv. least(v)
densest => SUP[deg] : λv. greatest(v)
[average] (population | people) per (sq | square) (km | kilomet(er|re))
    => @quantity(λx. convert(density(x), per_square_kilometre))
[average] (population | people) per (sq | square) (mi | mile)
    => @quantity(λx. convert(density(x), per_square_mile))
people per (sq | square) (km | kilomet(er|re)) => @mass(λx. convert(density(x), per_square_kilometre))
people per (sq | square) (mi | mile) => @mass(λx. convert(density(x), per_square_mile))

long | short => @scale(length)
longer => @more(length)
shorter => @less(length)
longest => @most(length)
shortest => @least(length)
longest => SUP[deg] : λv. greatest(v)
shortest => SUP[deg] : λv. least(v)

height[s] | altitude[s] => @quantity(elevation)
high [up] | tall | low => @scale(elevation)
higher | taller => @more(elevation)
lower | shorter => @less(elevation)
highest | tallest => @most(elevation)
lowest | shortest => @least(elevation)
sea level => NUM[n] : measure(0, metre)
above sea level => DEG[X]\DEG[X] : λd. d
above sea level => NUM[n]\NUM[n] : λk. k
above sea level => Q\Q : λq. qua(q, λv. ∃x. elevation(x) = v)
[a] highest (point[s] | spot | peak) => H[d]/DEG : λd x. d(elevation(high_point(x))) {2}
[a] lowest (point[s] | spot) => H[d]/DEG : λd x. d(elevation(low_point(x))) {2}
highest (points | spots) => @roles(high_point)
lowest (points | spots) => @roles(low_point)

border[s] [on | with] | neighbo[u]r[s] | adjoin[s] | touch[es] | surround[s] | abut[s]
    | (share[s] | has | have) [a | any | its | their] [land | common] (border[s] | boundar(y|ies)) with
    | (lie[s] | sit[s]) (next to | beside) => @verb(borders)
bordering [on | with] | neighbo[u]ring | adjoining | touching | surrounding | abutting
    | next [door] to | adjacent to | beside | around | (bordered | surrounded | bounded | touched) by
    | sharing [a] [land] border[s] with | on the border (of | with) | [just | right] across the border from
    | (right | directly) next to => @preposition(borders)
bordering | neighbo[u]ring | adjacent | adjoining | surrounding | border => @relative(borders)
tallest => SUP[deg] : λv. greatest(v) {-0.5}
(share[s] | have | has) [a] [land | common] border[s] => VP/^PP[with] : λy x. borders(x, y)
[a] [land] border[s] with => H[d]/NP : λy x. borders(x, y)
(on | along | at) the => (PRED/EDGE)/NAME : λy e x. borders(x, y) {1}
(lie[s] | sit[s]) (on | along) the => (VP/EDGE)/NAME : λy e x. borders(x, y) {1}
border => EDGE : true
no [land] border[s] with => H[d]/NP : λy x. ¬borders(x, y)
share[s] [a] [land] border[s] | border each other | touch [each other]
    => ((S[q]\AUX)\NP)\PP[and] : λb a d. borders(a, b)
neighbo[u]rs | adjacent | next to each other => ((S[q]\BE)\NP)\PP[and] : λb a d. borders(a, b)

run[s] | flow[s] | pass[es] | go[es] | travel[s] | cross[es] | cut[s] | traverse[s]
    | (run[s] | flow[s] | pass[es]) through
    => @verb_at(λx y. such(x, λw. river(w) ∧ loc(w, y)))
running | flowing | passing | going | crossing | cutting => @participle_at(loc)
cross[es] [over] | (run[s] | flow[s]) along | traverse[s] | pass[es] | visit[s] | drain[s]
    => @verb(λx y. such(x, λw. river(w) ∧ loc(w, y)))
span[s] | straddle[s] | (extend[s] | reach[es]) into => @verb(loc)
crossing | traversing | spanning | through | shared (by | between | among) => @preposition(loc)
(crossed | traversed | washed | drained | watered | visited | spanned) by => @passive(loc)
lie[s] (on | along) => @verb(λx y. loc(qua(y, river), x))
on | along => @preposition(λx y. loc(qua(y, river), x))

[who | that] (live | lives | reside) in | (living | residing) in => PP[of]/NP : λy. y
do the most people live => S[q]/^PP[in] : λx. greatest(population(x))
do the (fewest | least) people live => S[q]/^PP[in] : λx. least(population(x))

# A second sentence that says what kind of answer is wanted.
(list | name | just | only | give me) the => (Q\Q)/N[pl] : λn q. the(λx. x = q ∧ n(x)) {-3}
(just | only) the (city | country | state | river | lake | mountain) names => Q\Q : λq. q
