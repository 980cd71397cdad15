# Words for the built-in geography.

@include "places.lex"

<continent> => NAME[bare] : λv. v {-0.8}
<planet>    => NAME[the] : λv. v {3}

sovereign | independent => PREMOD : λn x. n(x) ∧ country(x)
worldwide | globally | in the (whole | entire) world => MOD : λn x. n(x) ∧ loc(x, world:planet)
worldwide | globally => VP\VP : λp x. p(x) ∧ loc(x, world:planet)

@template demonym(y) => PREMOD : λn x. n(x) ∧ belongs(x, y)
american => @demonym(united_states:country)
african => @demonym(africa:continent)
asian => @demonym(asia:continent)
european => @demonym(europe:continent)
north american => @demonym(north_america:continent)
south american => @demonym(south_america:continent)
oceanian => @demonym(oceania:continent)

state capital [city] => @role(λx. capital_of(qua(x, state)))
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

border[s] [on] | touch[es] | (lie[s] | sit[s]) (on | along | beside) => @verb(beside)
border[s] | touch[es] => @verb(λw r. beside(r, w))
bordering | touching | on | next to | adjacent to | around => @preposition(beside)
bordering | touching => @passive(beside)
share[s] | surround[s] => @verb(λr w. beside(r, qua(w, lake)))
