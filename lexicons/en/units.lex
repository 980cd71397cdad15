# The units of kb/units.pl.

@include "categories.lex"

m | met(er|re)[s]                    => UNIT : metre
km[s] | kilomet(er|re)[s]            => UNIT : kilometre
ft | foot | feet                     => UNIT : foot
yd | yard[s]                         => UNIT : yard
mi | mile[s]                         => UNIT : mile
m2 | (sq | square) (m | met(er|re)[s]) => UNIT : square_metre
ha | hectare[s]                      => UNIT : hectare
km2 | km ^ 2 | sqkm | (sq | square) (km[s] | kilomet(er|re)[s]) | (km | kilomet(er|re)s) squared
    => UNIT : square_kilometre
ft2 | (sq | square) (ft | foot | feet) => UNIT : square_foot
acre[s]                              => UNIT : acre
mi2 | (sq | square) (mi | mile[s])   => UNIT : square_mile
[people | persons] (per | /) (km2 | (sq | square) (km | kilomet(er|re))) => UNIT : per_square_kilometre
[people | persons] (per | /) (mi2 | (sq | square) (mi | mile))           => UNIT : per_square_mile

in | (measured | expressed) in | converted (to | into) => (Q\Q)/UNIT : λu q. convert(q, u)
in => (Q/Q)/UNIT : λu q. convert(q, u)
in => BY/UNIT : λu x. convert(size(x), u) {-2}
in => (A[num]\A[num])/UNIT : λu f y. convert(f(y), u)
in => (ADJ\ADJ)/UNIT : λu f y. convert(f(y), u)
convert | express | give => (Q/PP[unit])/NP : λy u. convert(y, u)
to | into => PP[unit]/UNIT : λu. u
