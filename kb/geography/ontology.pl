% The built-in geography: rules over the CSV tables in this folder.

:- include('schema.pl').

:- type(continent, region).
:- type(planet, place).

:- relation(loc([country, state, city, river, lake, mountain, spot], continent)).
:- relation(borders([state, country], [state, country])).
:- relation(beside([state, country], [river, lake])).
:- attribute(neighbor(country), country).
:- relation(national_capital(city)).
:- relation(state_capital(city)).
:- relation(great_lake(lake)).
:- attribute(population([continent, planet]), population).
:- attribute(code([state, country]), text).
:- attribute(area(continent), area).
:- attribute(high_point([state, country, continent]), mountain).
:- attribute(low_point(continent), spot).

:- generic(size, [area([state, country, continent, lake]), population(city), length(river),
                  elevation([mountain, spot])]).
:- generic(belongs, [loc([country, state, city, river, lake, mountain, spot])]).

:- stored_in(length, kilometre).
:- stored_in(elevation, metre).
:- stored_in(area, square_kilometre).
:- stored_in(density, per_square_kilometre).

:- label(en, continent, [continent, continents]).
:- label(en, planet, [planet, planets]).
:- label(en, spot, ['low point', 'low points']).
:- label(en, high_point, ['high point', 'high points']).
:- label(en, national_capital, ['national capital', 'national capitals']).
:- label(en, state_capital, ['state capital', 'state capitals']).
:- label(en, code, [code, codes]).
:- label(en, beside, [along, beside]).
:- label(en, great_lake, ['Great Lake', 'Great Lakes']).
:- everywhere(en, [country, city, river, lake, mountain, spot], 'in the world').

:- selection(city, 'The data lists a selection of cities: capitals, US cities of 100,000 people or more, and the largest and best known elsewhere.').
:- selection(river, 'The data lists a selection of rivers: the longest and best known.').
:- selection(lake, 'The data lists a selection of lakes: the largest and best known.').
:- selection(mountain, 'The data lists a selection of mountains: the high points of states and countries, and the highest and best known peaks.').
:- selection(spot, 'The data lists a selection of low points: those of the states, and some below sea level elsewhere.').
:- partial(state, 'The data lists only the states of the United States.').
:- note(length(river), 'A length is that of the whole river, wherever it flows.').
:- note(area(lake), 'An area is that of the whole lake.').
:- note(population([continent, planet]), 'This is a sum over sovereign countries, each counted on one continent (Russia in Europe).').
:- note(major(lake), 'A major lake is larger than 750 km².').

:- stored([continent, planet, national_capital, state_capital, high_point, low_point, beside, code]).
:- stored([city_key, in_a_state, mountain_key]).

% Entities. A key is made of whatever tells namesakes apart.

planet(world:planet).
continent(N:continent) :- continents{name: N}.
country(N:country) :- countries{name: N}.
state(N:state) :- states{name: N}.
river(N:river) :- rivers{name: N}.
lake(N:lake) :- lakes{name: N}.
city(K) :- city_key(K, _, _, _, _).
mountain(K) :- mountain_key(K, _, _, _).
spot(K) :- spot_key(K, _, _).

% The key, the name, the state or else the country, the country and the continent.
city_key([N, Code]:city, N, S, C, Z) :-
    cities{name: N, state: S, country: C, continent: Z}, states{name: S, code: Code}.
city_key([N, C]:city, N, C, C, Z) :- cities{name: N, country: C, continent: Z}, \+ in_a_state(N, C).
in_a_state(N, C) :- cities{name: N, country: C, state: _State}.

% The key, the name, the elevation and the continent.
mountain_key([N, S]:mountain, N, E, Z) :-
    mountains{name: N, state: S, elevation_m: E, continent: Z}.
mountain_key(N:mountain, N, E, Z) :-
    mountains{name: N, elevation_m: E, continent: Z},
    \+ mountains{name: N, elevation_m: E, state: _State}.

% The key, the name and the elevation.
spot_key([N, S]:spot, N, E) :- states{name: S, low_point: N, low_point_m: E}.
spot_key(N:spot, N, E) :- low_points{name: N, elevation_m: E}.

name(world:planet, 'the world').
name(N:continent, N) :- continents{name: N}.
name(N:country, N) :- countries{name: N}.
name(N:state, N) :- states{name: N}.
name(N:river, N) :- rivers{name: N}.
name(N:lake, N) :- lakes{name: N}.
name(K, N) :- city_key(K, N, _, _, _) ; mountain_key(K, N, _, _) ; spot_key(K, N, _).

full_name(K, concat(N, ', ', Within)) :- city_key(K, N, Within, _, _), Within \= 'United States'.
full_name(washington_united_states:city, 'Washington, D.C.').
full_name([N, S]:mountain, concat(N, ', ', S)) :- mountains{name: N, state: S}.
full_name([N, S]:spot, concat(N, ', ', S)) :- states{name: S, low_point: N}.
full_name(N:mountain, N) :- mountain(N:mountain), mountains{name: N}.
full_name(N:spot, N) :- low_points{name: N}.
full_name(K, N) :- name(K, N), \+ city(K), \+ mountain(K), \+ spot(K).

alias(world:planet, N) :- N = world ; N = earth ; N = 'planet earth' ; N = planet ; N = globe.
alias(S, Code) :- state(S), code(S, Code).
alias(N:country, Adjective) :- adjectives{country: N, adjective: Adjective}.
alias(N:state, concat(N, Gap, Country)) :-
    states{name: N}, countries{name: N}, gap(Gap),
    (Country = 'USA' ; Country = 'US' ; Country = 'the US' ; Country = 'the USA').
alias(K, concat(N, ' ', Within)) :- city_key(K, N, Within, _, _).
alias(K, concat(N, ' in ', Within)) :- city_key(K, N, Within, _, _), name(Other, N), Other \= K.
alias([N, Code]:city, concat(N, ' ', Code)) :- cities{name: N, state: S}, states{name: S, code: Code}.
alias([N, S]:mountain, concat(N, ' ', S)) :- mountains{name: N, state: S}.
alias(K, Other) :- other_names{kind: city, name: N, within: W, other: Other}, city_key(K, N, W, _, _).
alias(K, Other) :- other_names{kind: mountain, name: N, other: Other}, mountain_key(K, N, _, _).
alias(N:continent, Other) :- other_names{kind: continent, name: N, other: Other}.
alias(N:country, Other) :- other_names{kind: country, name: N, other: Other}.
alias(N:state, Other) :- other_names{kind: state, name: N, other: Other}.
alias(N:river, Other) :- other_names{kind: river, name: N, other: Other}.
alias(N:lake, Other) :- other_names{kind: lake, name: N, other: Other}.
gap(' ').
gap(' in ').

% A state's low point is often a stretch of a river or a coast, and its name means that.
unnamed([N, S]:spot) :- states{name: S, low_point: N, low_point_m: E}, E > -10.

% Where things are.

loc(N:country, Z:continent) :- countries{name: N, continent: Z}.
loc(N:state, united_states:country) :- states{name: N}.
loc(N:state, Z:continent) :- states{name: N}, countries{code: 'US', continent: Z}.
loc(K, S:state) :- city_key(K, _, S, C, _), S \= C.
loc(K, C:country) :- city_key(K, _, _, C, _).
loc(K, Z:continent) :- city_key(K, _, _, _, Z) ; mountain_key(K, _, _, Z).
loc(N:river, S:state) :- river_places{river: N, state: S}.
loc(N:river, C:country) :- river_places{river: N, country: C}.
loc(N:river, Z:continent) :- rivers{name: N, continent: Z}.
loc(N:lake, S:state) :- lake_places{lake: N, state: S}.
loc(N:lake, C:country) :- lake_places{lake: N, country: C}.
loc(N:lake, Z:continent) :- lakes{name: N, continent: Z}.
loc([N, Main]:mountain, S:state) :- mountain_places{mountain: N, main_state: Main, state: S}.
loc([N, Main]:mountain, C:country) :- mountain_places{mountain: N, main_state: Main, country: C}.
loc(N:mountain, C:country) :-
    mountain_places{mountain: N, country: C}, mountain(N:mountain),
    \+ mountain_places{mountain: N, country: C, main_state: _State}.
loc([N, S]:spot, R) :-
    states{name: S, low_point: N},
    (R = S:state ; R = united_states:country ; R = north_america:continent).
loc(N:spot, C:country) :- low_points{name: N, country: C}.
loc(N:spot, Z:continent) :- low_points{name: N, continent: Z}.

borders(A:state, B:state) :- state_borders{state: A, neighbour: B}.
borders(A:country, B:country) :- country_borders{country: A, neighbour: B}.
borders(X, Y) :- touches(X, Y) ; touches(Y, X).
touches(S:state, C:country) :- state_country_borders{state: S, country: C}.
neighbor(A, B) :- country(A), borders(A, B), country(B).
beside(R, W) :- loc(W, R), (state(R) ; country(R)), (river(W) ; lake(W)).

capital_of(S:state, K) :- states{name: S, capital: N}, city_key(K, N, S, C, _), S \= C.
capital_of(C:country, K) :- countries{name: C, capital: N}, city_key(K, N, C, C, _).
national_capital(K) :- country(C), capital_of(C, K).
state_capital(K) :- state(S), capital_of(S, K).

great_lake(L) :-
    L = lake_superior:lake ; L = lake_michigan:lake ; L = lake_huron:lake ;
    L = lake_erie:lake ; L = lake_ontario:lake.
major(L) :- lake(L), area(L, A), A > 750.

high_point(R, M) :- region(R), M = argmax(P, (mountain(P), loc(P, R)), elevation(P)).
low_point(R, P) :- (country(R) ; continent(R)), P = argmin(Q, (spot(Q), loc(Q, R)), elevation(Q)).

% Figures.

code(N:state, C) :- states{name: N, code: C}.
code(N:country, C) :- countries{name: N, code: C}.

population(N:state, P) :- states{name: N, population: P}.
population(N:country, P) :- countries{name: N, population: P}.
population([N, Code]:city, P) :- cities{name: N, state: S, population: P}, states{name: S, code: Code}.
population(K, P) :- city_key(K, N, C, C, _), cities{name: N, country: C, population: P}.
population(Z:continent, P) :-
    continents{name: Z}, P is sum(N, countries{name: N, continent: Z}, people(N)).
population(world:planet, P) :- P is sum(N, countries{name: N}, people(N)).
people(N, P) :- countries{name: N, population: P}.

area(N:continent, A) :- continents{name: N, area_km2: A}.
area(N:country, A) :- countries{name: N, area_km2: A}.
area(N:state, A) :- states{name: N, area_km2: A}.
area(N:lake, A) :- lakes{name: N, area_km2: A}.
length(N:river, L) :- rivers{name: N, length_km: L}.
elevation(K, E) :- mountain_key(K, _, E, _) ; spot_key(K, _, E).

:- include('chinese.pl').
:- include('german.pl').

% For `describe`.
:- example(en, 'Which states border Idaho?').
:- example(en, 'What is the capital of Australia?').
:- example(en, 'How many people live in Chicago?').
:- example(en, 'What are the three longest rivers in Europe?').
:- example(en, 'Which cities in Texas have more than 500,000 people?').
:- example(en, 'What is the highest mountain in Africa?').
:- example(en, 'Which country borders the most countries?').
:- example(en, 'How many countries are in South America?').
:- example(en, 'Which states border both Texas and Colorado?').
:- example(en, 'What is the average population of the states?').
