# The units of kb/units.pl.

@include "categories.lex"

# Each place has its own wording: "5 km", "in Kilometern", "wie viele Kilometer".
@template unit(u) => UNIT[n] : u
@template unit(u) => UNIT[in] : u
@template unit(u) => UNIT[wh] : u

m | Meter[n]            => @unit(metre)
km | Kilometer[n]       => @unit(kilometre)
Fuß | ft                => @unit(foot)
Yard[s]                 => @unit(yard)
Meile[n] | mi           => @unit(mile)
m² | qm | Quadratmeter[n] => @unit(square_metre)
Hektar | ha             => @unit(hectare)
km² | km ^ 2 | qkm | Quadratkilometer[n] => @unit(square_kilometre)
Quadratfuß              => @unit(square_foot)
Acre[s]                 => @unit(acre)
Quadratmeile[n] | mi²   => @unit(square_mile)
Einwohner pro km² | Einwohnern pro km² | [Einwohner[n] | Menschen | Personen] (pro | je | /) (km² | qkm | Quadratkilometer)
    => @unit(per_square_kilometre)
Einwohner pro Quadratmeile | [Einwohner[n] | Menschen | Personen] (pro | je | /) (mi² | Quadratmeile)
    => @unit(per_square_mile)

in | (umgerechnet | gemessen) in => (Q\Q)/UNIT[in] : λu q. convert(q, u)
in => (A[num]\A[num])/UNIT[in] : λu f y. convert(f(y), u)
in => (ADJ\ADJ)/UNIT[in] : λu f y. convert(f(y), u)
