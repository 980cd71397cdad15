# Words for GeoQuery, where it reads a phrase otherwise than the built-in geography does.

@include "places.lex"

the (country | nation) => NP[name] : usa:country {2}
continental => NAME[full]/NAME : λy. qua(y, country)
american => PREMOD : λn x. n(x) ∧ loc(x, usa:country)
state capital => @noun(capital)
state capitals => @nouns(capital)

# "The largest cities" is the largest one.
@rule sup SUP[adj] => N[pl]/N[pl] : λs n x. n(x) ∧ s(x) {1}

# An elevation stands for the point that has it.
spot | elevation | place => @noun(spot) {-0.5}
spots | elevations | places => @nouns(spot) {-0.5}
highest point => @role(high_point) {-2}
lowest point => @role(low_point) {-2}

urban population => @quantity(λy. sum(λx. city(x) ∧ loc(x, y), population))
maximum => @most(elevation)
minimum => @least(elevation)
