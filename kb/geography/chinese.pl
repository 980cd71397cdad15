% The built-in geography in Chinese: names, the labels that schema.pl lacks, and notes.

:- attribute(chinese_name(place), text).
:- named_by(zh, chinese_name).
:- stored([chinese, chinese_name]).

% The key, a name, and whether it is the one that is shown.
chinese(K, C, S) :- chinese_names{kind: city, name: N, within: W, chinese: C, shown: S}, city_key(K, N, W, _, _).
chinese(K, C, S) :- chinese_names{kind: mountain, name: N, chinese: C, shown: S}, mountain_key(K, N, _, _).
chinese(K, C, S) :- chinese_names{kind: spot, name: N, chinese: C, shown: S}, spot_key(K, N, _).
chinese(N:continent, C, S) :- chinese_names{kind: continent, name: N, chinese: C, shown: S}.
chinese(N:country, C, S) :- chinese_names{kind: country, name: N, chinese: C, shown: S}.
chinese(N:state, C, S) :- chinese_names{kind: state, name: N, chinese: C, shown: S}.
chinese(N:river, C, S) :- chinese_names{kind: river, name: N, chinese: C, shown: S}.
chinese(N:lake, C, S) :- chinese_names{kind: lake, name: N, chinese: C, shown: S}.
chinese(N:planet, C, S) :- chinese_names{kind: planet, name: N, chinese: C, shown: S}.

alias(K, C) :- chinese(K, C, _) ; chinese_name(K, C).

chinese_name(K, C) :- chinese(K, C, yes), \+ city(K).
chinese_name(K, concat(C, '（', R, '）')) :-
    city_key(K, _, W, Country, _), chinese(K, C, yes),
    (W = Country, chinese(W:country, R, yes) ; W \= Country, chinese(W:state, R, yes)).

:- label(zh, chinese_name, ['中文名', '中文名']).
:- label(zh, continent, ['大洲', '大洲']).
:- label(zh, planet, ['星球', '星球']).
:- label(zh, spot, ['低点', '低点']).
:- label(zh, national_capital, ['首都', '首都']).
:- label(zh, state_capital, ['州首府', '州首府']).
:- label(zh, code, ['代码', '代码']).
:- label(zh, beside, ['临…', '在…边上']).
:- label(zh, great_lake, ['五大湖', '五大湖']).
:- label(zh, high_point, ['最高点', '最高点']).
:- everywhere(zh, [country, city, river, lake, mountain, spot], '世界上').

:- translation(zh, city, '数据只收录了部分城市：各首都和首府、人口十万以上的美国城市，以及其他地方最大、最知名的城市。').
:- translation(zh, river, '数据只收录了部分河流：最长的和最知名的。').
:- translation(zh, lake, '数据只收录了部分湖泊：最大的和最知名的。').
:- translation(zh, mountain, '数据只收录了部分山峰：各州和各国的最高点，以及最高、最知名的山峰。').
:- translation(zh, spot, '数据只收录了部分低点：美国各州的最低点，以及其他一些低于海平面的地方。').
:- translation(zh, state, '数据只收录了美国的州。').
:- translation(zh, length(river), '长度是整条河流的长度，不论流经何处。').
:- translation(zh, area(lake), '面积是整个湖泊的面积。').
:- translation(zh, population(continent), '这是各主权国家的人口之和，每个国家只计入一个大洲（俄罗斯计入欧洲）。').
:- translation(zh, major(city), '主要城市指人口超过15万的城市。').
:- translation(zh, major(river), '主要河流指长度超过750公里的河流。').
:- translation(zh, major(lake), '主要湖泊指面积超过750平方公里的湖泊。').

:- example(zh, '哪些州与爱达荷州接壤？').
:- example(zh, '澳大利亚的首都是哪里？').
:- example(zh, '芝加哥有多少人？').
:- example(zh, '欧洲最长的三条河是哪些？').
:- example(zh, '得克萨斯州有哪些城市的人口超过五十万？').
:- example(zh, '哪个国家的邻国最多？').
