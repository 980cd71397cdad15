# Words for the built-in geography.

@include "function.lex"
@include "names.lex"
@include "ranks.lex"

# Answers are in alphabetical order anyway, and there is only the present.
@skip alphabetisch [sortiert | geordnet] | in alphabetischer Reihenfolge
@skip aktuell | derzeit | zurzeit | zur Zeit | momentan | heute | heutzutage | weltweit

# Kinds of thing. A "Staat" is a country, unless only a state of the US fits.
Land | Nation => @das_kind(country)
Landes | Lands => @des_n(country)
L(ä|ae)nder | Nationen => @plural(country)
L(ä|ae)ndern | Nationen => @dative(country)
Bundesstaat | US (Bundesstaat | Staat) => @der_kind(state)
Bundesstaates | US Bundesstaates | Bundesstaats | US (Bundesstaats | Staat[e]s) => @des_m(state)
Bundesstaaten | US (Bundesstaaten | Staaten) => @plural(state)
Bundesstaaten | US (Bundesstaaten | Staaten) => @dative(state)
Staat[e] => @der_kind(country) {-0.2}
Staat[e] => @der_kind(state) {-0.5}
Staat[e]s => @des_m(country) {-0.2}
Staat[e]s => @des_m(state) {-0.5}
Staaten => @plural(country) {-0.2}
Staaten => @plural(state) {-0.5}
Staaten => @dative(country) {-0.2}
Staaten => @dative(state) {-0.5}
[US] (Bundesstaat|Staat)[e]s => @des_kind(state)
Kontinent | Erdteil => @der_kind(continent)
Kontinents | Kontinentes | Erdteils => @des_m(continent)
Kontinente | Erdteile => @plural(continent)
Kontinenten | Erdteilen => @dative(continent)
Stadt | Metropole => @die_kind(city)
St(ä|ae)dte | Metropolen => @plural(city)
St(ä|ae)dten | Metropolen => @dative(city)
Fluss | Strom | River => @der_kind(river)
Flusses | Stroms => @des_m(river)
Flusses => @des_kind(river)
Fl(ü|ue)sse | Str(ö|oe)me => @plural(river)
Fl(ü|ue)ssen | Str(ö|oe)men => @dative(river)
See => @der_kind(lake)
Sees => @des_m(lake)
Sees => @des_kind(lake)
Seen => @plural(lake)
Seen => @dative(lake)
Berg | Gipfel | Berggipfel => @der_kind(mountain)
Berges | Bergs | Gipfels => @des_m(mountain)
Berg[e]s => @des_kind(mountain)
Berge => @plural(mountain)
Gipfel | Berggipfel => @plural(mountain) {-1.5}
Bergen | Gipfeln => @dative(mountain)
Mount | Mt => NAME[m]/NAME : λy. qua(y, mountain) {1}
Achttausender => @plural(λx. mountain(x) ∧ elevation(x) ≥ 8000)
Millionenstadt => @die(λx. city(x) ∧ population(x) ≥ 1000000)
Millionenst(ä|ae)dte[n] => @plural(λx. city(x) ∧ population(x) ≥ 1000000)
Großen Seen => @plural(great_lake) {2}
Großen Seen => @dative(great_lake) {2}
(souver(ä|ae)ne|unabh(ä|ae)ngige)[n|r|s] => @modifier(country)

bedeutende | (große|gr(ö|oe)ßere|wichtige)[r|s] => AP[e] : major
bedeutende | große | gr(ö|oe)ßere | wichtige => AP[ps] : major
bedeutenden | großen | gr(ö|oe)ßeren | wichtigen => AP[en] : major
bedeutenden | großen | gr(ö|oe)ßeren | wichtigen | wichtigsten => AP[pl] : major
(bedeutende|große|gr(ö|oe)ßere|wichtige)[n|r|s] => @modifier(major) {-1}
Großstadt => @die(λx. city(x) ∧ major(x))
Großst(ä|ae)dte => @plural(λx. city(x) ∧ major(x))
Großst(ä|ae)dten => @dative(λx. city(x) ∧ major(x))

# Capitals. One in the singular is the only one, so a continent has none.
Hauptstadt => @die(capital)
Hauptst(ä|ae)dte => @plural(capital)
Hauptst(ä|ae)dten => @dative(capital)
Hauptstadt | Regierungssitz => @die_role(capital_of)
Hauptst(ä|ae)dte => @attributes(capital_of)
Hauptst(ä|ae)dten => @dative_role(capital_of)
Bundesstaatshauptstadt => @die(state_capital)
Bundesstaatshauptst(ä|ae)dte | Bundesstaat(s|en) Hauptst(ä|ae)dte | Bundesstaatenhauptst(ä|ae)dte => @plural(state_capital)
Landeshauptstadt => @die(national_capital)
Landeshauptst(ä|ae)dte => @plural(national_capital)
ist die Hauptstadt => VP[sg]/O[von] : λy x. capital_of(y) = x {1.5}
[die] Hauptstadt => NP/O[von] : λy. exactly(λx. capital(x) ∧ loc(x, qua(y, continent)), 1) {0.2}
Hauptstadt => NP\POSS : λy. exactly(λx. capital(x) ∧ loc(x, qua(y, continent)), 1) {0.2}

# People, area and density.
Einwohner | Menschen | Leute | Personen | Bewohner | B(ü|ue)rger | Staatsb(ü|ue)rger | Ew => @mass(population)
Einwohnern | Menschen | Leuten | Personen | Bewohnern | B(ü|ue)rgern | Ew => @dative_mass(population)
Einwohnerzahl | Einwohnerzahlen | Bev(ö|oe)lkerung[en] | Bev(ö|oe)lkerungszahl[en] | Bev(ö|oe)lkerungsgr(ö|oe)ße | Einwohneranzahl => @number(population)
Gesamtbev(ö|oe)lkerung | Gesamteinwohnerzahl => @number(λy. total(population(y)))
Durchschnittsbev(ö|oe)lkerung | Durchschnittseinwohnerzahl => @number(λy. mean(population(y)))
bev(ö|oe)lkerungsreich | einwohnerstark => @scale(population)
bev(ö|oe)lkerungsreicher | einwohnerst(ä|ae)rker | einwohnerreicher => @more(population)
bev(ö|oe)lkerungs(ä|ae)rmer => @less(population)
(bev(ö|oe)lkerungsreichste|einwohnerst(ä|ae)rkste|einwohnerreichste|bev(ö|oe)lkerungsst(ä|ae)rkste|meistbev(ö|oe)lkerte|meist bev(ö|oe)lkerte)[r|s] => @sup_e(λx. greatest(population(x)))
bev(ö|oe)lkerungsreichsten | einwohnerst(ä|ae)rksten | einwohnerreichsten | bev(ö|oe)lkerungsst(ä|ae)rksten | meistbev(ö|oe)lkerten => @sup_en(λx. greatest(population(x)))
(bev(ö|oe)lkerungs(ä|ae)rmste|einwohner(ä|ae)rmste|einwohnerschw(ä|ae)chste)[r|s] => @sup_e(λx. least(population(x)))
bev(ö|oe)lkerungs(ä|ae)rmsten | einwohner(ä|ae)rmsten | einwohnerschw(ä|ae)chsten => @sup_en(λx. least(population(x)))
einwohnerm(ä|ae)ßig | bev(ö|oe)lkerungsm(ä|ae)ßig => BY : population
Fl(ä|ae)che | Fl(ä|ae)chen | Fl(ä|ae)chengr(ö|oe)ße | Oberfl(ä|ae)che | Landesfl(ä|ae)che | Fl(ä|ae)chenausdehnung | Ausdehnung => @number(area)
Gr(ö|oe)ße[n] => @number(size)
Gesamtfl(ä|ae)che => @number(λy. total(area(y)))
Durchschnittsfl(ä|ae)che => @number(λy. mean(area(y)))
fl(ä|ae)chenm(ä|ae)ßig => BY : area
fl(ä|ae)chengr(ö|oe)ßte[n|r|s] => @sup(λx. greatest(area(x)))
fl(ä|ae)chenkleinste[n|r|s] => @sup(λx. least(area(x)))
Bev(ö|oe)lkerungsdichte | Bev(ö|oe)lkerungsdichten | Einwohnerdichte | Dichte => @number(density)
Bev(ö|oe)lkerungsdichte => RATE : density
dicht (besiedelt | bev(ö|oe)lkert) | d(ü|ue)nn besiedelt => @scale(density)
wie dicht => (Q/WORD[settled])/OWNER[is] : λy w. density(y)
besiedelt | bev(ö|oe)lkert => WORD[settled] : true
dichter (besiedelt | bev(ö|oe)lkert) => @more(density)
d(ü|ue)nner (besiedelt | bev(ö|oe)lkert) | weniger dicht besiedelt => @less(density)
am dichtesten (besiedelt | bev(ö|oe)lkert) => PRED : λx. greatest(density(x))
am (d(ü|ue)nnsten | wenigsten dicht) (besiedelt | bev(ö|oe)lkert) => PRED : λx. least(density(x))
am dichtesten besiedelten => AP[en] : λx. greatest(density(x))
am d(ü|ue)nnsten besiedelten => AP[en] : λx. least(density(x))
((am dichtesten | dichtest) (besiedelte | bev(ö|oe)lkerte)|dichtestbesiedelte)[n|r|s] => @sup(λx. greatest(density(x)))
(am (d(ü|ue)nnsten | wenigsten dicht) (besiedelte | bev(ö|oe)lkerte)|d(ü|ue)nnstbesiedelte)[n|r|s] => @sup(λx. least(density(x)))
Einwohner pro km² | (Einwohner[n] | Menschen | Personen | Bev(ö|oe)lkerung) (pro | je) (km² | qkm | Quadratkilometer)
    => @mass(λx. convert(density(x), per_square_kilometre))
(Einwohner[n] | Menschen | Personen | Bev(ö|oe)lkerung) (pro | je) Quadratmeile => @mass(λx. convert(density(x), per_square_mile))
(leben | wohnen | kommen) (pro | je | auf eine[m|n]) (km² | qkm | Quadratkilometer)
    => (Q\(Q/OWNER[in]))/O[in] : λy w. qua(convert(density(y), per_square_kilometre), λv. w(y) = population(y))

# Length and height.
L(ä|ae)nge | L(ä|ae)ngen => @number(length)
Gesamtl(ä|ae)nge => @number(λy. total(length(y)))
Durchschnittsl(ä|ae)nge => @number(λy. mean(length(y)))
lang | lange => @scale(length)
l(ä|ae)nger => @more(length)
k(ü|ue)rzer => @less(length)
l(ä|ae)ngste[r|s|m] => @sup_e(λx. greatest(length(x)))
l(ä|ae)ngsten => @sup_en(λx. greatest(length(x)))
k(ü|ue)rzeste[r|s|m] => @sup_e(λx. least(length(x)))
k(ü|ue)rzesten => @sup_en(λx. least(length(x)))
H(ö|oe)he | H(ö|oe)hen | H(ö|oe)henlage | Gipfelh(ö|oe)he => @number(elevation)
Durchschnittsh(ö|oe)he => @number(λy. mean(elevation(y)))
hoch => @scale(elevation)
h(ö|oe)her => @more(elevation)
niedriger => @less(elevation)
(h(ö|oe)chste|h(ö|oe)chstgelegene)[r|s|m] => @sup_e(λx. greatest(elevation(x)))
h(ö|oe)chsten | h(ö|oe)chstgelegenen => @sup_en(λx. greatest(elevation(x)))
niedrigste[r|s|m] => @sup_e(λx. least(elevation(x)))
niedrigsten => @sup_en(λx. least(elevation(x)))
[der] H(ö|oe)henunterschied zwischen => @difference(elevation)
[der] L(ä|ae)ngenunterschied zwischen => @difference(length)
[dem] Meeresspiegel => NUM[n] : measure(0, metre)
(ü|ue)ber dem (Meeresspiegel | Meer) => NUM[n]\NUM[n] : λk. k
(ü|ue)ber dem (Meeresspiegel | Meer) => Q\Q : λq. qua(q, λv. ∃x. elevation(x) = v)

# The highest point of a place is one of the mountains, and the lowest is in a table of its own.
(h(ö|oe)chste|h(ö|oe)chstgelegene)[n|r] (Punkt[es|s] | Erhebung | Stelle | Ort) => @noun(λx. mountain(x) ∧ greatest(elevation(x))) {2}
der tiefste Punkt => NP[nom]/O[in] : λy. the(λx. spot(x) ∧ least(elevation(x)) ∧ belongs(x, y)) {1}
der tiefste Punkt => NP[nom] : the(λx. spot(x) ∧ least(elevation(x))) {1}
(tiefste|tiefstgelegene|niedrigste)[n|r] (Punkt[es|s] | Stelle | Ort | Erhebung) => @noun(λx. spot(x) ∧ least(elevation(x))) {2}
(h(ö|oe)chste|h(ö|oe)chstgelegene)[n|r] (Punkt[es|s] | Erhebung) => @attribute(high_point) {-2}
(tiefste|tiefstgelegene|niedrigste)[n|r] Punkt[es|s] => @attribute(low_point) {-2}
h(ö|oe)chsten (Punkte | Erhebungen) => @attributes(high_point)
(tiefsten | niedrigsten) Punkte => @attributes(low_point)
H(ö|oe)chstpunkt => N[m]/O[von] : λy x. x = high_point(y) {1.5}
Tiefpunkt => N[m]/O[von] : λy x. x = low_point(y) {1.5}
Tiefpunkt => @der(spot)
Tiefpunktes => @des_m(spot)
Tiefpunkte => @plural(spot)
einen h(ö|oe)chsten Punkt => H[acc]/BOUND : λd x. d(elevation(high_point(x))) {2}
einen tiefsten Punkt => H[acc]/BOUND : λd x. d(elevation(low_point(x))) {2}
tiefste[n] Punkt => H/DEG : λd x. d(elevation(low_point(x))) {2}
h(ö|oe)chste[n] (Punkt | Erhebung) => H/DEG : λd x. d(elevation(high_point(x))) {2}
wie tief (liegt | ist) => Q/NP : λy. elevation(qua(y, spot)) {-1}
wo (liegt | ist | befindet sich) => Q/NP : λy. qua(y, spot) {1}
wo (liegt | ist | befindet sich) (der h(ö|oe)chste Punkt | die h(ö|oe)chste Erhebung) => Q/O[von] : λy. high_point(y) {2}
wo (liegt | ist | befindet sich) (der h(ö|oe)chste Punkt | die h(ö|oe)chste Erhebung) => Q/O[in] : λy. high_point(y) {2}
wo (liegt | ist | befindet sich) der (tiefste | niedrigste) Punkt => Q/O[von] : λy. low_point(y) {2}

Abk(ü|ue)rzung | Abk(ü|ue)rzungen | K(ü|ue)rzel | Code | L(ä|ae)ndercode | L(ä|ae)nderk(ü|ue)rzel | Postk(ü|ue)rzel | Landesk(ü|ue)rzel
    | (ISO | zweistellige[n|r|s] [ISO] | Zwei Buchstaben) (Code | L(ä|ae)ndercode | K(ü|ue)rzel | L(ä|ae)nderk(ü|ue)rzel | Abk(ü|ue)rzung) => @number(code)
wie (wird | k(ü|ue)rzt man) => (Q/WORD[short])/NP : λy w. code(y)
abgek(ü|ue)rzt | ab => WORD[short] : true
wird [mit] => (VP/WORD[short])/TEXT : λs w x. code(x) = s
(wof(ü|ue)r steht | was bedeutet) (die Abk(ü|ue)rzung | das K(ü|ue)rzel | der [L(ä|ae)nder]code) => Q/TEXT : λs. the(λx. code(x) = s)

# Borders. Like things are preferred as neighbours, which settles what a "Staat" is.
Nachbarn | Nachbarstaaten | Landgrenzen | Anrainer => @attributes(neighbor)
Nachbarn | Nachbarstaaten | Landgrenzen => @dative_role(neighbor)
Nachbar[n] | Nachbarstaat[s|es] | Landgrenze => @attribute(neighbor)
Nachbar => N[w]/O[von] : λy x. x = neighbor(y) {1.5}
Nachbarn => NS[m]/O[von] : λy x. x = neighbor(y) {1.4}
genau einen Nachbarn => H[acc] : λx. count(λy. y = neighbor(x)) = 1 {2}
Nachbarl(ä|ae)nder => @attributes(λy. the(λx. country(x) ∧ borders(x, y)))
Nachbarl(ä|ae)ndern => @dative_role(λy. the(λx. country(x) ∧ borders(x, y)))
Nachbarland[es|s] => @attribute(λy. the(λx. country(x) ∧ borders(x, y)))
Nachbarbundesstaaten | Nachbar Bundesstaaten => @attributes(λy. the(λx. state(x) ∧ borders(x, y)))
(angrenzende|benachbarte)[n] => A[p]/N[p] : λn y. the(λx. n(x) ∧ borders(x, y)) {-0.5}
(angrenzende|benachbarte)[n] => A[pd]/NS[p] : λn y. the(λx. n(x) ∧ borders(x, y)) {-0.5}
grenzt | angrenzt => @sg_an(λy x. borders(x, y))
grenzen | angrenzen => @pl_an(λy x. borders(x, y))
grenzt | angrenzt => @sg_an(λy x. borders(x, qua(y, λz. neighbor(z) = x))) {0.8}
grenzen | angrenzen => @pl_an(λy x. borders(x, qua(y, λz. neighbor(z) = x))) {0.8}
grenzt | angrenzt | umgibt | umschließt | ber(ü|ue)hrt => @sg_acc(λy x. borders(x, y)) {-1}
grenzen | angrenzen | umgeben | umschließen | ber(ü|ue)hren => @pl_acc(λy x. borders(x, y)) {-1}
an => VP[X]\VP[X] : λp. p {-0.5}
an => N[X]\N[X] : λn. n {-5}
an => S[q]\S[q] : λp. p {-0.5}
(angrenzende|grenzende|anliegende)[n|r|s] => (N[X]/N[X])\O[an] : λy n x. n(x) ∧ borders(x, y)
(angrenzende|grenzende|anliegende)[n|r|s] => (N[X]/N[X])\O[an] : λy n x. n(x) ∧ borders(x, qua(y, λz. neighbor(z) = x)) {0.8}
angrenzend an | neben | [rund] um | an der Grenze (zu | zum | zur | von | mit) | benachbart (zu | mit) => PRED/NP : λy x. borders(x, y) {1}
@template border(r) => H/O[zu] : r
@template border(r) => H/O[mit] : r
[eine[r]] [gemeinsame[n] | direkte[n]] (Grenze[n] | Landgrenze[n]) => @border(λy x. borders(x, y)) {1}
[eine[r]] [gemeinsame[n] | direkte[n]] (Grenze[n] | Landgrenze[n]) => @border(λy x. borders(x, qua(y, λz. neighbor(z) = x))) {1.8}
keine [gemeinsame | direkte] (Grenze | Landgrenze) => @border(λy x. ¬borders(x, y)) {2}
teil(t|en) [sich] => VP/H : λh. h {-1}
teil(t|en) => VE\H : λh. h {-1}
teil(t|en) [sich] => (S[q]/H)/NP : λy h. such(y, h) {-1}
(hat | haben | teilt | teilen) [sich] => (GAP[X]/WORD[border])/NP : λy w x. borders(y, x)
(hat | haben | teilt | teilen) [sich] => (VP/WORD[border])/O[mit] : λy w x. borders(x, y)
[eine] [gemeinsame | direkte] (Grenze[n] | Landgrenze) => WORD[border] : true
haben | teilen [sich] => ((S[q]/WORD[border])/THAN[and])/NP : λa b w. borders(a, b)
grenzen | sind | liegen => ((S[q]/WORD[mutual])/THAN[and])/NP : λa b w. borders(a, b)
aneinander | Nachbarn | Nachbarl(ä|ae)nder | Nachbarstaaten | benachbart | nebeneinander => WORD[mutual] : true
ist | sind | wird | werden => (GAP[von]/WORD[around])/NP : λy w x. borders(y, x)
umgeben | umschlossen => WORD[around] : true

# Rivers and lakes.
fließt | verl(ä|ae)uft | l(ä|ae)uft | f(ü|ue)hrt | geht | str(ö|oe)mt => @sg_durch(λy x. such(x, λw. river(w) ∧ loc(w, y)))
fließen | verlaufen | laufen | f(ü|ue)hren | gehen | str(ö|oe)men => @pl_durch(λy x. such(x, λw. river(w) ∧ loc(w, y)))
fließt | verl(ä|ae)uft => @sg_in(λy x. such(x, λw. river(w) ∧ loc(w, y)))
fließen | verlaufen => @pl_in(λy x. such(x, λw. river(w) ∧ loc(w, y)))
durchfließt | durchquert | durchl(ä|ae)uft | passiert | kreuzt => @sg_acc(λy x. such(x, λw. river(w) ∧ loc(w, y)))
durchfließen | durchqueren | durchlaufen | passieren | kreuzen => @pl_acc(λy x. such(x, λw. river(w) ∧ loc(w, y)))
(fließende|verlaufende)[n|r] => (N[X]/N[X])\O[durch] : λy n x. n(x) ∧ loc(x, y)
@rule lax O[durch] => REL[X] : λy x. loc(qua(x, river), y) {-1}
wird | werden => (VP/WORD[crossed])/O[von] : λy w x. loc(y, x)
durchflossen | durchquert => WORD[crossed] : true
liegt => @sg_at(λy x. loc(qua(y, river), x))
liegen => @pl_at(λy x. loc(qua(y, river), x))
liegt => @sg_at(λy x. beside(x, y)) {-1}
liegen => @pl_at(λy x. beside(x, y)) {-1}
@rule at O[at] => REL[X] : λy x. loc(qua(y, river), x)
@rule at O[at] => REL[X] : λy x. beside(x, y) {-1}
grenzt | angrenzt => @sg_an(λy x. beside(x, y)) {-1}
grenzen | angrenzen => @pl_an(λy x. beside(x, y)) {-1}
grenzt | angrenzt => @sg_an(λy x. beside(y, x)) {-1}
grenzen | angrenzen => @pl_an(λy x. beside(y, x)) {-1}
ber(ü|ue)hrt | umgibt => @sg_acc(λy x. beside(x, y)) {-1}
ber(ü|ue)hren | umgeben | teilen sich => @pl_acc(λy x. beside(x, y)) {-1}
ber(ü|ue)hrt => @sg_acc(λy x. beside(y, x)) {-1}
(hat | haben) [einen] Anteil => VP/O[at] : λy x. beside(x, y)
Anrainer | Anrainerstaaten | Anrainerl(ä|ae)nder => N[p]/O[von] : λy x. country(x) ∧ beside(x, y) {1}

# Continents and the world. Everything is in the world.
auf welchem Kontinent => WO[in] : continent {1}
auf jedem Kontinent => O[in] : each(continent) {1}
@template everywhere() => REL[X] : λx. true
@template everywhere() => VP[X]\VP[X] : λp. p
@template everywhere() => H[X]/H[X] : λp. p {-0.5}
@template everywhere() => PRED/PRED : λp. p {-0.5}
der Welt | [auf | in] der [ganzen] (Welt | Erde) | auf Erden | auf dem Planeten | von allen => @everywhere()
(leben | gibt es) weltweit => OWNER[in] : world:planet
hat die (Welt | Erde) => VP : λx. true
[die] Weltbev(ö|oe)lkerung => NP : population(world:planet)
US => @modifier(λx. belongs(x, united_states:country))

# "Die Städte mit ihren Bundesstaaten".
@template container(p) => A[sg] : λy. the(λx. p(x) ∧ loc(y, x)) {-4.5}
Kontinent[en] => @container(continent)
Land | L(ä|ae)ndern => @container(country)
Bundesstaat[en] => @container(state)

# A bare number is of people: "Länder über 5 Millionen".
@rule lax DEG[c] => PRED : λd x. d(population(x)) {-0.7}
