# Comparing, ranking and summing.

@include "templates.lex"

# Conditions on a number.
(ü|ue)ber | oberhalb von | > => DEG[c]/NUM[n] : λk v. v > k
unter | unterhalb von | < => DEG[c]/NUM[n] : λk v. v < k
mindestens | wenigstens | zumindest | ab | nicht weniger als | >= | ≥ => DEG[c]/NUM[n] : λk v. v ≥ k
h(ö|oe)chstens | maximal | bis [zu] | nicht mehr als | <= | ≤ => DEG[c]/NUM[n] : λk v. v ≤ k
genau | nur | exakt | lediglich | = => DEG[c]/NUM[n] : λk v. v = k {0.5}
oder mehr | und mehr | aufw(ä|ae)rts | + => DEG[c]\NUM[n] : λk v. v ≥ k
oder weniger | und weniger => DEG[c]\NUM[n] : λk v. v ≤ k
oder mehr => (H\NUM[n])\MASS : λf k x. f(x) ≥ k
oder weniger => (H\NUM[n])\MASS : λf k x. f(x) ≤ k
zwischen => (DEG[c]/NUM[to])/NUM[n] : λa b v. between(v, a, b)
und => NUM[to]/NUM[n] : λk. k
bis => (DEG[c]\NUM[n])/NUM[n] : λb a v. between(v, a, b)
ein[e|en|em|er] [einzige[s|n|r]] => NUM[one] : 1
(nur | genau | exakt | lediglich) => DEG[c]/NUM[one] : λk v. v = k {2}
mindestens | wenigstens | zumindest => DEG[c]/NUM[one] : λk v. v ≥ k
h(ö|oe)chstens | maximal => DEG[c]/NUM[one] : λk v. v ≤ k
mehr als => DEG[c]/NUM[one] : λk v. v > k
beiden => NUM[n] : 2
mehrere[n] => DEG[c] : λv. v > 1
(ü|ue)bersteig(t|en) | (ü|ue)berschreite(t|n) => VE\NUM[n] : λk v. v > k
(ü|ue)bersteig(t|en) | (ü|ue)berschreite(t|n) | (ü|ue)berrag(t|en) => VP/NUM[n] : λk x. size(x) > k
@rule lax DEG => H/A[num] : λd f x. d(f(x)) {-0.5}
@rule lax DEG[c] => REL[X]/A[num] : λd f x. d(f(x)) {-1}

# Comparatives. Without "als" they choose.
als => THAN[of]/NP[nom] : λy. y
als => THAN[of]/NP[nop] : λy. y
als => THAN[v]/NUM[n] : λk. k
als => THAN[v]/NP[nom] : λy. qua(y, λv. v > 0)
als => THAN[np]/NP[nom] : λy. as_for(y)
als => THAN[np]/NP[nop] : λy. as_for(y)
als => THAN[np]/O[in] : λy. as_for(y)
als (die | der | das) => THAN[v]/O[von] : λy. that_of(y)
mehr => CMP : λs v. v > s
weniger => CMP : λs v. v < s
gr(ö|oe)ßer | h(ö|oe)her => DEG[c]/THAN[v] : λs v. v > s {-0.5}
kleiner | geringer | niedriger => DEG[c]/THAN[v] : λs v. v < s {-0.5}
@template amount(c, s) => (H[X]/THAN[np])/MASS[X] : λf y x. c(f(x), y)
@template amount(c, s) => (H[acc]/THAN[of])/A[p] : λf y x. c(count(λz. z = f(x)), count(λz. z = f(y)))
@template amount(c, s) => (H[dat]/THAN[of])/A[pd] : λf y x. c(count(λz. z = f(x)), count(λz. z = f(y)))
@template amount(c, s) => (H/THAN)/A[num] : λf y x. c(f(x), y) {-0.5}
@template amount(c, s) => (NP[acc]/THAN[np])/N[p] : λn y. counted(n, λv. c(v, y))
@template amount(c, s) => BETTER[has]/MASS[acc] : λf x. s(f(x))
@template amount(c, s) => BETTER[has]/A[num] : λf x. s(f(x)) {-0.5}
@template amount(c, s) => BETTER[has]/A[p] : λf x. s(count(λy. y = f(x)))
@template amount(c, s) => BETTER[has]/N[p] : λn x. s(count(λy. n(y) ∧ belongs(y, x)))
@template amount(c, s) => ((S[q]/THAN[np])\OWNER[in])/MASS : λf x y. c(f(x), y)
mehr => @amount(λv w. v > w, λv. greatest(v))
weniger => @amount(λv w. v < w, λv. least(v))
eine h(ö|oe)here => (H[acc]/THAN[np])/RATE : λf y x. f(x) > y {0.5}
eine niedrigere => (H[acc]/THAN[np])/RATE : λf y x. f(x) < y {0.5}
@template degree(c, s) => (H/THAN)/A[num] : λf y x. c(f(x), y)
@template degree(c, s) => BETTER[has]/A[num] : λf x. s(f(x))
[eine | einer | die] (gr(ö|oe)ßere|h(ö|oe)here)[n] => @degree(λv w. v > w, λv. greatest(v))
[eine | einer | die] (kleinere|geringere|niedrigere)[n] => @degree(λv w. v < w, λv. least(v))
@template exceeding(c) => (PRED/THAN[of])\BY : λf y x. c(f(x), f(y)) {1}
gr(ö|oe)ßer => @exceeding(λv w. v > w)
kleiner => @exceeding(λv w. v < w)
[genau]so | mindestens so => (PRED/THAN[as])/ADJ : λf y x. f(x) ≥ f(y)
wie => THAN[as]/NP : λy. y
doppelt | zweimal => TIMES : 2
dreimal => TIMES : 3
zehnmal => TIMES : 10
mal => TIMES\NUM[n] : λk. k
(mehr als | (ü|ue)ber) => (((PRED/THAN[as])/ADJ)/WORD[so])/TIMES : λk w f y x. f(x) > k * f(y)
mindestens => (((PRED/THAN[as])/ADJ)/WORD[so])/TIMES : λk w f y x. f(x) ≥ k * f(y)
(mehr als | (ü|ue)ber) => (((H/THAN[as])/MASS)/WORD[so])/TIMES : λk w f y x. f(x) > k * f(y)
mindestens => (((H/THAN[as])/MASS)/WORD[so])/TIMES : λk w f y x. f(x) ≥ k * f(y)
so => ((PRED/THAN[as])/ADJ)\TIMES : λk f y x. f(x) ≥ k * f(y)
so viele => ((H/THAN[as])/MASS)\TIMES : λk f y x. f(x) ≥ k * f(y)
so [viele] => WORD[so] : true

# Differences and ratios.
um wie viel | [um] (wie viel | wieviel) => ((Q/THAN[of])/DIFF)/OWNER[is] : λx g y. g(y, x)
[um] (wie viel | wieviel) => ((Q/THAN[of])/OWNER[is])/DIFF : λg x y. g(y, x)
um wie viele | [um] (wie viel[e] | wieviel[e]) => (((Q/THAN[of])/DIFF)/OWNER[is])/UNIT[wh] : λu x g y. convert(g(y, x), u)
[um] (wie viel[e] | wieviel[e]) => (((Q/THAN[of])/OWNER[is])/DIFF)/UNIT[wh] : λu g x y. convert(g(y, x), u)
wievielmal | (wie viel[e] | wieviel[e]) mal => ((Q/THAN[of])/OWNER[is])/RATIO : λg x y. g(y, x) {1}
wievielmal | (wie viel[e] | wieviel[e]) mal => ((Q/THAN[of])/RATIO)/OWNER[is] : λx g y. g(y, x) {1}
mehr => (Q/THAN[of])\Q : λq y. q - as_for(y) {-1}
(wie viel[e] | wieviel[e]) mehr => ((Q/THAN[of])/OWNER)/MASS : λf x y. f(x) - f(y)
wie viele => (((Q/THAN[of])/OWNER[has])/WORD[more])/MASS[acc] : λf w x y. f(x) - f(y)
wie viele => (((Q/THAN[of])/OWNER[has])/WORD[less])/MASS[acc] : λf w x y. f(y) - f(x)
wie viele => (((Q/THAN[of])/WORD[less])/OWNER[has])/MASS[acc] : λf x w y. f(y) - f(x)
mehr => WORD[more] : true
weniger => WORD[less] : true
@template difference(f) => (NP/THAN[and])/NP : λa b. abs(f(a) - f(b))
[der] Gr(ö|oe)ßenunterschied zwischen => @difference(size)
[der] Unterschied (in | bei) der | [die] Differenz der => ((NP/THAN[and])/THAN[between])/A[num] : λf a b. abs(f(a) - f(b))
zwischen | von => THAN[between]/NP : λy. y
und => THAN[and]/NP : λy. y

# Superlatives. `size` is whatever the ontology measures each type by.
groß | klein => @scale(size)
gr(ö|oe)ßer => @more(size)
kleiner => @less(size)
gr(ö|oe)ßte[r|s|m] => @sup_e(λx. greatest(size(x)))
gr(ö|oe)ßten => @sup_en(λx. greatest(size(x)))
kleinste[r|s|m] => @sup_e(λx. least(size(x)))
kleinsten => @sup_en(λx. least(size(x)))
gr(ö|oe)ßte | h(ö|oe)chste | gr(ö|oe)ßter | h(ö|oe)chster | maximale | meiste => SUP[acc] : λv. greatest(v)
gr(ö|oe)ßten | h(ö|oe)chsten | maximalen => SUP[dat] : λv. greatest(v)
kleinste | geringste | niedrigste | minimale | wenigste | kleinster | geringster => SUP[acc] : λv. least(v)
kleinsten | geringsten | niedrigsten | minimalen => SUP[dat] : λv. least(v)
die => (H[acc]/A[num])/SUP[acc] : λs f x. s(f(x))
der => (H[dat]/A[num])/SUP[dat] : λs f x. s(f(x))
die => (H[acc]/RATE)/SUP[acc] : λs f x. s(f(x)) {0.5}
der => (H[dat]/RATE)/SUP[dat] : λs f x. s(f(x)) {0.5}
am (gr(ö|oe)ßten | h(ö|oe)chsten) => PRED : λv. greatest(v) {-2}
am (kleinsten | geringsten | niedrigsten) => PRED : λv. least(v) {-2}
die meisten | am meisten | meisten | die (gr(ö|oe)ßte | h(ö|oe)chste) (Anzahl | Zahl) [an | von] => QT[acc] : λv. greatest(v)
den meisten => QT[dat] : λv. greatest(v)
die wenigsten | am wenigsten | wenigsten | die (kleinste | geringste) (Anzahl | Zahl) [an | von] => QT[acc] : λv. least(v)
den wenigsten => QT[dat] : λv. least(v)
nach => REL[X]/NP[dat] : λy x. after(y) ∧ x ≠ y
nach => (PRED/PRED)/NP[dat] : λy p x. p(x) ∧ after(y) ∧ x ≠ y
nach => ((NP/N[sg])/WORD[its])/NP[dat] : λy w n. the(λx. n(x) ∧ after(y) ∧ x ≠ y)
top => (N[num]/N[p])/NUM[n] : λk n x. n(x) ∧ first(k) ∧ greatest(size(x))
top => ((N[num]/N[p])/WORD[der])/NUM[n] : λk w n x. n(x) ∧ first(k) ∧ greatest(size(x))
top => (((N[num]/N[p])/SUP[adj])/WORD[der])/NUM[n] : λk w s n x. n(x) ∧ s(x) ∧ first(k)
top [der] => N[num]/N[num] : λn. n {-1}
top => ((N[num]/N[p])/SUP[adj])/NUM[n] : λk s n x. n(x) ∧ s(x) ∧ first(k)
der => WORD[der] : true
auf (Platz | Rang) => REL[X]/NUM[n] : λk x. nth(k)
auf (Platz | Rang) => PRED/NUM[n] : λk x. nth(k)
an | auf dem => (PRED/WORD[place])/ORD : λk w x. nth(k)
Stelle | Platz | Rang => WORD[place] : true

# The measure, and the order.
nach => BY/A[num] : λf. f
nach (der | ihrer | seiner) | gemessen an [der] | in Bezug auf [die] | bezogen auf [die] | (hinsichtlich | bez(ü|ue)glich) [der] | von der
    | (sortiert | geordnet) nach [der | ihrer] => BY/A[num] : λf. f
[(sortiert | geordnet)] nach [den | ihren] | gemessen an [den] | an => BY/MASS : λf. f
der | von der => (BY/WORD[nach])/A[num] : λf w. f
nach | her => WORD[nach] : true
@template order(d) => Q\Q : λq. among(λx. d, q) {1}
@template order(d) => Q\Q : λq. among(λx. d ∧ by(size(x)), q)
@template order(d) => (Q\Q)/BY : λf q. among(λx. d ∧ by(f(x)), q) {1}
absteigend | in absteigender Reihenfolge | von groß nach klein | vo(m|n der) gr(ö|oe)ßten (zum | zur) kleinsten
    | [das | der | die] (gr(ö|oe)ßte|l(ä|ae)ngste|h(ö|oe)chste)[n] zuerst | beginnend mit de(m|r) gr(ö|oe)ßten => @order(downward)
aufsteigend | in aufsteigender Reihenfolge | von klein nach groß | vo(m|n der) kleinsten (zum | zur) gr(ö|oe)ßten
    | [das | der | die] (kleinste|k(ü|ue)rzeste|niedrigste)[n] zuerst | beginnend mit de(m|r) kleinsten => @order(upward)
sortiert | geordnet | sortieren | ordnen => Q\Q : λq. q {-0.5}
sortiert | geordnet => (Q\Q)/(Q\Q) : λm. m

# Totals and averages.
gesamte | gesamten | kombinierte | gemeinsame | Summe der => A[num]/A[num] : λf y. total(f(y))
durchschnittliche | durchschnittlichen | mittlere[n] | Durchschnitt der => A[num]/A[num] : λf y. mean(f(y))
insgesamt | zusammen | zusammengenommen | zusammengerechnet | in Summe | gesamt => Q\Q : λq. total(q)
durchschnittlich | im (Durchschnitt | Schnitt | Mittel) => Q\Q : λq. mean(q)
(leben | wohnen | gibt es) (insgesamt | zusammen) => (Q\(Q/OWNER[in]))/O[in] : λy w. total(w(y))
(leben | wohnen) (durchschnittlich | im (Durchschnitt | Schnitt | Mittel)) => (Q\(Q/OWNER[in]))/O[in] : λy w. mean(w(y))
(ist | sind | hat | haben) (durchschnittlich | im (Durchschnitt | Schnitt | Mittel)) => (Q\(Q/OWNER))/NP : λy w. mean(w(y))
addiere | summiere => Q/NP : λy. total(y)
z(ä|ae)hl[e] | rechne => (Q/WORD[sum])/NP : λy w. total(y) {2}
zusammen => WORD[sum] : true
(aktuelle|derzeitige|heutige|offizielle|genaue|ungef(ä|ae)hre)[n] => A[X]/A[X] : λf. f
