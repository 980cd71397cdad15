% The constants of the example lexicons. They have types but no facts: enough to parse.

:- type(state).
:- type(river).
:- type(person).
:- type(thing).
:- type(event).

:- relation(borders(state, state)).
:- relation(loc(river, state)).
:- relation(loves(person, entity)).
:- relation(paints(event, person, thing)).
:- relation(helps(event, person, event)).
:- relation(lets(event, person, event)).
