% Units of measure. An ontology declares its quantities as subtypes of a dimension, and says
% with stored_in/2 which unit each is stored in.

:- type(distance, number).
:- type(surface, number).
:- type(crowding, number).

:- unit(metre, distance, 1).
:- unit(kilometre, distance, 1000).
:- unit(foot, distance, 0.3048).
:- unit(yard, distance, 0.9144).
:- unit(mile, distance, 1609.344).

:- unit(square_metre, surface, 1).
:- unit(hectare, surface, 10000).
:- unit(square_kilometre, surface, 1000000).
:- unit(square_foot, surface, 0.09290304).
:- unit(acre, surface, 4046.8564224).
:- unit(square_mile, surface, 2589988.110336).

:- unit(per_square_mile, crowding, 1).
:- unit(per_square_kilometre, crowding, 2.589988110336).

:- label(en, metre, m).
:- label(en, kilometre, km).
:- label(en, foot, ft).
:- label(en, yard, yd).
:- label(en, mile, miles).
:- label(en, square_metre, 'm²').
:- label(en, hectare, ha).
:- label(en, square_kilometre, 'km²').
:- label(en, square_foot, 'sq ft').
:- label(en, acre, acres).
:- label(en, square_mile, 'sq mi').
:- label(en, per_square_mile, 'per sq mi').
:- label(en, per_square_kilometre, 'per km²').

:- label(zh, metre, '米').
:- label(zh, kilometre, '公里').
:- label(zh, foot, '英尺').
:- label(zh, yard, '码').
:- label(zh, mile, '英里').
:- label(zh, square_metre, '平方米').
:- label(zh, hectare, '公顷').
:- label(zh, square_kilometre, '平方公里').
:- label(zh, square_foot, '平方英尺').
:- label(zh, acre, '英亩').
:- label(zh, square_mile, '平方英里').
:- label(zh, per_square_mile, '每平方英里').
:- label(zh, per_square_kilometre, '每平方公里').

:- label(de, metre, m).
:- label(de, kilometre, km).
:- label(de, foot, 'Fuß').
:- label(de, yard, 'Yard').
:- label(de, mile, 'Meilen').
:- label(de, square_metre, 'm²').
:- label(de, hectare, ha).
:- label(de, square_kilometre, 'km²').
:- label(de, square_foot, 'Quadratfuß').
:- label(de, acre, 'Acres').
:- label(de, square_mile, 'Quadratmeilen').
:- label(de, per_square_mile, 'Einw. je Quadratmeile').
:- label(de, per_square_kilometre, 'Einw. je km²').
