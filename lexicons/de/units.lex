# The units of kb/units.pl.

@include "categories.lex"

m | Meter[n]            => UNIT : metre
km | Kilometer[n]       => UNIT : kilometre
Fuß | ft                => UNIT : foot
Yard[s]                 => UNIT : yard
Meile[n] | mi           => UNIT : mile
m² | qm | Quadratmeter[n] => UNIT : square_metre
Hektar | ha             => UNIT : hectare
km² | km ^ 2 | qkm | Quadratkilometer[n] => UNIT : square_kilometre
Quadratfuß              => UNIT : square_foot
Acre[s]                 => UNIT : acre
Quadratmeile[n] | mi²   => UNIT : square_mile
Einwohner pro km² | [Einwohner[n] | Menschen | Personen] (pro | je | /) (km² | qkm | Quadratkilometer)
    => UNIT : per_square_kilometre
Einwohner pro Quadratmeile | [Einwohner[n] | Menschen | Personen] (pro | je | /) (mi² | Quadratmeile)
    => UNIT : per_square_mile

in | (umgerechnet | gemessen) in => (Q\Q)/UNIT : λu q. convert(q, u)
in => (A[num]\A[num])/UNIT : λu f y. convert(f(y), u)
in => (ADJ\ADJ)/UNIT : λu f y. convert(f(y), u)
