% What the built-in geography and GeoQuery have in common: types, labels and derived predicates.

:- include('kb/units.pl').

:- type(place).
:- type(region, place).
:- type(country, region).
:- type(state, region).
:- type(city, place).
:- type(river, place).
:- type(lake, place).
:- type(mountain, place).
:- type(spot, place).

:- type(length, distance).
:- type(elevation, distance).
:- type(area, surface).
:- type(density, crowding).
:- type(population, number).

:- relation(loc([city, river, lake, mountain, spot], [state, country])).
:- relation(loc(state, country)).
:- relation(borders(state, state)).
:- relation(capital(city)).
:- relation(major([city, river, lake])).

:- attribute(name(place), text).
:- attribute(full_name(place), text).
:- attribute(capital_of([state, country]), city).
:- attribute(population([state, country, city]), population).
:- attribute(area([state, country, lake]), area).
:- attribute(density([state, country]), density).
:- attribute(length(river), length).
:- attribute(elevation([mountain, spot]), elevation).
:- attribute(neighbor(state), state).
:- attribute(low_point([state, country]), spot).

:- exclusive(loc([city, state, country, mountain, spot])).

:- label(en, place, [place, places]).
:- label(en, region, [region, regions]).
:- label(en, country, [country, countries]).
:- label(en, state, [state, states]).
:- label(en, city, [city, cities]).
:- label(en, river, [river, rivers]).
:- label(en, lake, [lake, lakes]).
:- label(en, mountain, [mountain, mountains]).
:- label(en, capital, [capital, capitals]).
:- label(en, major, major).
:- label(en, loc, [in, containing]).
:- label(en, borders, [bordering, 'bordered by']).
:- label(en, capital_of, [capital, capitals]).
:- label(en, neighbor, [neighbor, neighbors]).
:- label(en, population, [population, populations]).
:- label(en, area, [area, areas]).
:- label(en, density, ['population density', 'population densities']).
:- label(en, length, [length, lengths]).
:- label(en, elevation, [elevation, elevations]).
:- label(en, low_point, ['low point', 'low points']).

:- label(zh, place, ['地方', '地方']).
:- label(zh, region, ['地区', '地区']).
:- label(zh, country, ['国家', '国家']).
:- label(zh, state, ['州', '州']).
:- label(zh, city, ['城市', '城市']).
:- label(zh, river, ['河流', '河流']).
:- label(zh, lake, ['湖泊', '湖泊']).
:- label(zh, mountain, ['山峰', '山峰']).
:- label(zh, capital, ['首府', '首府']).
:- label(zh, name, '名称').
:- label(zh, major, '主要').
:- label(zh, loc, ['位于…', '包含…']).
:- label(zh, borders, ['与…接壤', '与…接壤']).
:- label(zh, capital_of, '首都/首府').
:- label(zh, neighbor, '邻国/邻州').
:- label(zh, population, '人口').
:- label(zh, area, '面积').
:- label(zh, density, '人口密度').
:- label(zh, length, '长度').
:- label(zh, elevation, '海拔').
:- label(zh, low_point, '最低点').

:- label(de, place, ['Ort', 'Orte']).
:- label(de, region, ['Gebiet', 'Gebiete']).
:- label(de, country, ['Land', 'Länder']).
:- label(de, state, ['Bundesstaat', 'Bundesstaaten']).
:- label(de, city, ['Stadt', 'Städte']).
:- label(de, river, ['Fluss', 'Flüsse']).
:- label(de, lake, ['See', 'Seen']).
:- label(de, mountain, ['Berg', 'Berge']).
:- label(de, capital, ['Hauptstadt', 'Hauptstädte']).
:- label(de, major, 'bedeut.').
:- label(de, loc, ['in »…«', 'mit »…« darin']).
:- label(de, borders, ['angrenzend an »…«', 'angrenzend an »…«']).
:- label(de, capital_of, ['Hauptstadt', 'Hauptstädte']).
:- label(de, neighbor, ['Nachbarstaat', 'Nachbarstaaten']).
:- label(de, low_point, ['Tiefpunkt', 'Tiefpunkte']).
:- label(de, name, 'Name').
:- label(de, population, 'Einwohnerzahl').
:- label(de, area, 'Fläche').
:- label(de, density, 'Bevölkerungsdichte').
:- label(de, length, 'Länge').
:- label(de, elevation, 'Höhe').

:- abbreviation(st, saint).
:- abbreviation(mt, mount).
:- abbreviation(ft, fort).
:- abbreviation('&', and).

:- stored([country, state, city, river, lake, mountain, spot, capital, major, loc, borders]).
:- stored([name, full_name, capital_of, neighbor, population, area, density, length, elevation]).

density(X, D) :- (state(X) ; country(X)), population(X, P), area(X, A), D is P / A.

neighbor(A, B) :- state(A), borders(A, B), state(B).

capital(C) :- capital_of(_, C).

major(C) :- city(C), population(C, P), P > 150000.
major(R) :- river(R), length(R, L), L > 750.
:- note(major(city), 'A major city has more than 150,000 people.').
:- note(major(river), 'A major river is longer than 750 km.').

low_point(R, P) :- state(R), spot(P), P = argmin(Q, (spot(Q), loc(Q, R)), elevation(Q)).

prominence(X, P) :- population(X, P).
prominence(X, E) :- elevation(X, E).
