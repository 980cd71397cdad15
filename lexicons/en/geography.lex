# Words for the built-in geography.

@include "places.lex"

<continent> => NAME[any] : λv. v {-0.8}
<country: united_states united_kingdom netherlands philippines bahamas gambia maldives comoros seychelles
    united_arab_emirates dominican_republic central_african_republic marshall_islands
    solomon_islands democratic_republic_of_the_congo republic_of_the_congo>
    => NAME[art] : λv. v {-0.3}
<lake: aral_sea caspian_sea dead_sea salton_sea sea_of_galilee great_salt_lake ijsselmeer>
    => NAME[art] : λv. v {-1.5}
<mountain: matterhorn eiger jungfrau zugspitze grossglockner> => NAME[art] : λv. v {-1}
<spot: qattara_depression turpan_depression danakil_depression karagiye_depression>
    => NAME[art] : λv. v {-1.2}
<planet>    => NAME[the] : λv. v {2}

# Rivers named by a common word are understood without "River", but are written with it.
<river: bear canadian copper fly grand green milk new orange peace> => NAME[word] : λv. v
<river: pearl porcupine powder red republican snake tone trinity white yellow> => NAME[word] : λv. v
the => NP[name]/NAME[word] : λv. v
@rule name NAME[word] => NP[name] : λv. v {-3}

sovereign | independent => PREMOD : λn x. n(x) ∧ country(x)

# Everything is in the world.
@template everywhere() => PRED : λx. true
@template everywhere() => VP\VP : λp. p
@template everywhere() => Q/Q : λq. q {-0.5}
worldwide | globally | [anywhere] (in | across | around | throughout) the [whole | entire] world
    | on (earth | the planet | the globe | planet earth) | (in | on) the earth | anywhere => @everywhere()
of the world | of all => MOD : λn. n
[the] (world | earth | planet) 's | the worlds => E/N : λn. any(n)
world => N[pl]/N[pl] : λn. n {-1}
on (earth | the planet) => PP[of] : world:planet
(live | are [there] | are living) on (earth | the planet) => OWNER : world:planet
does the world have => VP : λx. true
global => E/A[num] : λf. f(world:planet)

@template demonym(y) => PREMOD : λn x. n(x) ∧ belongs(x, y)
american => @demonym(united_states:country)
african => @demonym(africa:continent)
asian => @demonym(asia:continent)
european => @demonym(europe:continent)
north american => @demonym(north_america:continent)
south american => @demonym(south_america:continent)
oceanian => @demonym(oceania:continent)

serves as the capital of => VP/NP : λy x. x = capital_of(y) {1.8}
state capital [city] => @role(λx. capital_of(qua(x, state)))
national capital => @role(λx. capital_of(qua(x, country)))
state capital city => @noun(state_capital)
state capitals => @roles(λx. capital_of(qua(x, state)))
(world | country) capital => @noun(national_capital)
(world | country) capitals => @nouns(national_capital)

# The highest point of a place is one of the mountains, and the lowest is in a table of its own.
highest (point | spot | place) => @noun(λx. mountain(x) ∧ greatest(elevation(x)))
lowest (point | spot | place) => @noun(λx. spot(x) ∧ least(elevation(x)))
highest (point | spot) => @role(high_point) {-2}
lowest (point | spot) => @role(low_point) {-2}
points => @nouns(λx. mountain(x) ∨ spot(x))
(highest | maximum | max) (elevation | altitude) => @quantity(λx. elevation(high_point(x))) {1}
(lowest | minimum | min) (elevation | altitude) => @quantity(λx. elevation(low_point(x))) {1}
[the] highest (elevation | altitude) => H[d] : λx. greatest(elevation(high_point(x)))
[the] lowest (elevation | altitude) => H[d] : λx. least(elevation(low_point(x)))

border[s] [on] | touch[es] | share[s] | (lie[s] | sit[s]) (on | along | beside)
    | (have | has) [a | any] (shore[s] | shoreline | coast | coastline) (on | along) => @verb(beside) {-1}
border[s] | touch[es] => @verb(λw r. beside(r, w)) {-1}
surround[s] => @verb(λr w. beside(r, qua(w, lake))) {-1}
bordering | touching | on | next to | adjacent to | around | sharing | surrounding
    | on the (shore[s] | banks) of => @preposition(beside) {-1}
bordering | touching | bordered by | touched by | surrounded by => @passive(beside) {-1}
[in] between | on the border (of | between) => PRED/NP[and] : λy x. loc(x, y) {-1}

# "The country that contains Lima" is about the city, not about the letters.
contain[s] => VP/NP[name] : λy x. belongs(y, x) {1.7}
containing => PRED/NP[name] : λy x. belongs(y, x) {1.7}

on => @preposition(λx y. loc(x, qua(y, continent)))
on => PP[in]/^NP : λy. qua(y, continent)
on => (VP\VP)/NP : λy p x. p(x) ∧ loc(x, qua(y, continent)) {-0.5}
on => PP[of]/NP : λy. qua(y, continent) {-1.8}

[two letter] [postal | state | country | iso [country]] (abbreviation[s] | code[s]) => @quantity(code)
abbreviated [as | to] => PRED/TEXT : λs x. code(x) = s
where (is | 's) the highest (point | spot) => Q/PP[of] : λy. high_point(y) {2}
where (is | 's) the lowest (point | spot) => Q/PP[of] : λy. low_point(y) {2}
part of the world | landmass => @noun(continent)
(summit | peak | top) => @role(λx. qua(x, mountain)) {-1}

# "The continent of Egypt", "cities with their states".
@template container(p) => @role(λy. the(λx. p(x) ∧ loc(y, x))) {-3.5}
@template containers(p) => @roles(λy. the(λx. p(x) ∧ loc(y, x))) {-3.5}
continent => @container(continent)
country => @container(country)
state => @container(state)
continents => @containers(continent)
countries => @containers(country)
states => @containers(state)

where (is | 's) => Q/NP : λy. qua(y, spot) {1}
where (is | 's) => (Q/MEAN)/NP : λy e. high_point(y) {2}
's highest (point | spot) => MEAN : true

# A capital in the singular is the only one, so a continent has none.
[the] capital [city] of => E/NP : λy. exactly(λx. capital(x) ∧ loc(x, qua(y, continent)), 1) {0.2}
's capital [city] => E\NP : λy. exactly(λx. capital(x) ∧ loc(x, qua(y, continent)), 1) {0.2}

# A bare number is of people: "states over 5 million".
@rule people DEG[c] => PRED : λd x. d(population(x)) {-0.7}
