% The geography ontology over GeoQuery's geobase.pl (Zelle and Mooney 1996), with the names that
% Cornell SPF's logical forms use. Values are as published: no unit is declared, and none converted.

:- include('kb/geography/schema.pl').

:- relation(town(city)).
:- attribute(high_point([state, country]), spot).

:- generic(size, [area([state, country, lake]), population(city), length(river),
                  elevation([mountain, spot])]).
:- generic(belongs, [loc([state, city, river, lake, mountain, spot])]).

:- label(en, spot, [point, points]).
:- label(en, high_point, ['high point', 'high points']).
:- stored([high_point, low_point]).

:- spf(place, lo).
:- spf(country, co).
:- spf(state, s).
:- spf(city, [c, to]).
:- spf(river, r).
:- spf(lake, l).
:- spf(mountain, m).
:- spf(spot, p).
:- spf(spot, 'place:<p,t>').
:- spf(town, 'town:<lo,t>').
:- spf(major, 'major:<lo,t>').
:- spf(loc, ['loc:<lo,<lo,t>>', 'in:<lo,<lo,t>>']).
:- spf(borders, 'next_to:<lo,<lo,t>>').
:- spf(capital_of, ['capital:<s,c>', 'capital2:<s,<c,t>>']).
:- spf(high_point, ['high_point:<e,l>', 'high_point:<e,<e,t>>']).
:- spf(name, 'named:<e,<n,t>>').
:- spf(size, 'size:<lo,i>').
:- spf(area, 'area:<lo,i>').
:- spf(length, 'len:<r,i>').
:- spf(population, ['population:<lo,i>', 'population:<lo,<i,t>>']).
:- spf(density, ['density:<lo,i>', 'density:<lo,<i,t>>']).
:- spf(elevation, ['elevation:<lo,i>', 'elevation:<lo,<i,t>>']).

% Entities, keyed as SPF's constants are.

country(N:country) :- country(N, _, _).
state(N:state) :- states(N, _, _).
city([N, Code]:city) :- city(_, Code, N, _).
town(C) :- city(C).
river([N, river]:river) :- river(N, _, _).
lake(N:lake) :- lake(N, _, _).
mountain([mount, N]:mountain) :- mountain(_, _, N, _).
spot(N:spot) :- point(_, N, _).

states(Name, Code, Capital) :- state(Name, Code, Capital, _, _, _, _, _, _, _).
point(State, Name, Elevation) :-
    highlow(State, _, Name, Elevation, _, _) ; highlow(State, _, _, _, Name, Elevation).

% Sixteen capitals are not among the cities: they have a state, but no population.
settlement([N, Code]:city, N, State, Code) :- city(State, Code, N, _) ; states(State, Code, N).

name(N:country, N) :- country(N, _, _).
name(N:state, N) :- states(N, _, _).
name(K, N) :- settlement(K, N, _, _).
name([N, river]:river, N) :- river(N, _, _).
name(N:lake, N) :- lake(N, _, _).
name([mount, N]:mountain, N) :- mountain(_, _, N, _).
name(N:spot, N) :- point(_, N, _).

full_name(K, concat(N, ', ', State)) :- settlement(K, N, State, _).
full_name(K, N) :- name(K, N), \+ settlement(K, _, _, _).

alias(usa:country, N) :-
    N = us ; N = america ; N = 'united states' ; N = 'united states of america' ; N = 'us of a'.
alias(K, concat(N, ' ', Within)) :- settlement(K, N, Within, _) ; settlement(K, N, _, Within).
alias(K, concat(N, ' in ', State)) :- settlement(K, N, State, _).
alias(new_york_ny:city, 'new york city').
alias(washington_dc:city, dc).
alias(san_francisco_ca:city, 'san franciso ca').  % as SPF spells it
alias(N:lake, concat('lake ', N)) :- lake(N, _, _).
alias([mount, N]:mountain, concat('mount ', N)) :- mountain(_, _, N, _).

% A low point that is a river or a lake leaves the name to that.
unnamed(N:spot) :- point(_, N, _), (ends_with(N, ' river') ; starts_with(N, 'lake ')).

loc(X, usa:country) :- state(X) ; city(X) ; river(X) ; lake(X) ; mountain(X) ; spot(X).
loc(K, S:state) :- settlement(K, _, S, _).
loc([N, river]:river, S:state) :- river(N, _, S).
loc(N:lake, S:state) :- lake(N, _, S).
loc([mount, N]:mountain, S:state) :- mountain(S, _, N, _).
loc(N:spot, S:state) :- point(S, N, _).

borders(A:state, B:state) :- border(A, _, B).
capital_of(S:state, [N, Code]:city) :- states(S, Code, N).
high_point(S:state, N:spot) :- highlow(S, _, N, _, _, _).
high_point(usa:country, P) :- P = argmax(Q, spot(Q), elevation(Q)).
low_point(usa:country, P) :- P = argmin(Q, spot(Q), elevation(Q)).

population(N:country, P) :- country(N, P, _).
population(N:state, P) :- state(N, _, _, P, _, _, _, _, _, _).
population([N, Code]:city, P) :- city(_, Code, N, P).
area(N:country, A) :- country(N, _, A).
area(N:state, A) :- state(N, _, _, _, A, _, _, _, _, _).
area(N:lake, A) :- lake(N, A, _).
length([N, river]:river, L) :- river(N, L, _).
elevation([mount, N]:mountain, E) :- mountain(_, _, N, E).
elevation(N:spot, E) :- point(_, N, E).
