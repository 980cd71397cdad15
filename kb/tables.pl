% What every ontology of a user's tables includes. A column is in a unit if its label has that word.

:- include('units.pl').

:- type(time_span, number).
:- unit(millisecond, time_span, 0.001).
:- unit(second, time_span, 1).
:- unit(minute, time_span, 60).
:- unit(hour, time_span, 3600).
:- label(en, millisecond, [milliseconds, ms]).
:- label(en, second, [seconds]).
:- label(en, minute, [minutes]).
:- label(en, hour, [hours]).

:- type(data_size, number).
:- unit(byte, data_size, 1).
:- unit(kilobyte, data_size, 1000).
:- unit(megabyte, data_size, 1000000).
:- unit(gigabyte, data_size, 1000000000).
:- label(en, byte, [bytes]).
:- label(en, kilobyte, [kB]).
:- label(en, megabyte, ['MB']).
:- label(en, gigabyte, ['GB']).
