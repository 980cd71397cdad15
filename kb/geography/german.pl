% The built-in geography in German: names, labels and notes.

:- attribute(german_name(place), text).
:- named_by(de, german_name).
:- stored([german, german_short, german_name]).

% The key, a name that is not the English one, and whether it is the one that is shown.
german(K, G, S) :- german_names{kind: city, name: N, within: W, german: G, shown: S}, city_key(K, N, W, _, _).
german(K, G, S) :- german_names{kind: T, name: N, german: G, shown: S}, name(K, N), of_kind(K, T).
of_kind(K, T) :-
    (planet(K), T = planet) ; (continent(K), T = continent) ; (country(K), T = country) ; (state(K), T = state) ;
    (river(K), T = river) ; (lake(K), T = lake) ; (mountain(K), T = mountain) ; (spot(K), T = spot).

% "Island" is an English word, so it is a name only in the German lexicon.
alias(K, G) :- german(K, G, _), G \= 'Island', \+ unnamed(K).
alias(K, concat(G, ' ', R)) :- german_short(K, G), within(K, R), name(Other, N), name(K, N), Other \= K.

german_short(K, G) :- german(K, G, yes) ; (name(K, G), \+ german(K, _, yes)).
within(K, R) :-
    city_key(K, _, W, Country, _),
    (W = Country, german_short(W:country, R) ; W \= Country, german_short(W:state, R)).
german_name(K, G) :- german_short(K, G), \+ city(K).
german_name(K, concat(G, ', ', R)) :- german_short(K, G), within(K, R).

:- label(de, planet, ['Planet', 'Planeten']).
:- label(de, continent, ['Kontinent', 'Kontinente']).
:- label(de, spot, ['Tiefpunkt', 'Tiefpunkte']).
:- label(de, national_capital, ['Landeshauptstadt', 'Landeshauptstädte']).
:- label(de, state_capital, ['Bundesstaatshauptstadt', 'Bundesstaatshauptstädte']).
:- label(de, great_lake, ['»Großer See«', '»Großen Seen«']).
:- label(de, beside, ['am Gewässer »…«', 'mit Ufer in »…«']).
:- label(de, high_point, ['Höchstpunkt', 'Höchstpunkte']).
:- label(de, code, 'Abkürzung').
:- everywhere(de, [country, city, river, lake, mountain, spot], 'der Welt').

:- translation(de, city, 'Die Daten enthalten eine Auswahl von Städten: Hauptstädte, US-Städte ab 100.000 Einwohnern und sonst die größten und bekanntesten.').
:- translation(de, river, 'Die Daten enthalten eine Auswahl von Flüssen: die längsten und bekanntesten.').
:- translation(de, lake, 'Die Daten enthalten eine Auswahl von Seen: die größten und bekanntesten.').
:- translation(de, mountain, 'Die Daten enthalten eine Auswahl von Bergen: die höchsten Punkte der Länder und Bundesstaaten sowie die höchsten und bekanntesten Gipfel.').
:- translation(de, spot, 'Die Daten enthalten eine Auswahl von Tiefpunkten: die der Bundesstaaten und einige andere unter dem Meeresspiegel.').
:- translation(de, state, 'Die Daten enthalten nur die Bundesstaaten der USA.').
:- translation(de, length(river), 'Die Länge ist die des ganzen Flusses, wo immer er fließt.').
:- translation(de, area(lake), 'Die Fläche ist die des ganzen Sees.').
:- translation(de, population(continent), 'Dies ist die Summe über die souveränen Staaten; jeder zählt zu einem Kontinent (Russland zu Europa).').
:- translation(de, major(city), 'Eine bedeutende Stadt hat mehr als 150.000 Einwohner.').
:- translation(de, major(river), 'Ein bedeutender Fluss ist länger als 750 km.').
:- translation(de, major(lake), 'Ein bedeutender See ist größer als 750 km².').

:- example(de, 'Welche Länder grenzen an Österreich?').
:- example(de, 'Was ist die Hauptstadt von Australien?').
:- example(de, 'Wie viele Einwohner hat München?').
:- example(de, 'Was sind die drei längsten Flüsse in Europa?').
:- example(de, 'Welches Land hat die meisten Nachbarn?').
