# Articles, question words that decline, and relative pronouns.

@include "templates.lex"

# The forms of a word that declines like "der". `q` makes a noun phrase of a set.
@template nom_m(q) => NP[nom]/N[m] : q
@template acc_m(q) => NP[acc]/N[m] : q
@template acc_m(q) => (NP[acc]/N[m])/AP[en] : λa n. q(λx. n(x) ∧ a(x))
@template nom_f(q) => NP[nom]/N[f] : q
@template nom_f(q) => NP[acc]/N[f] : q
@template nom_f(q) => (NP[nom]/N[f])/AP[e] : λa n. q(λx. n(x) ∧ a(x))
@template nom_f(q) => (NP[acc]/N[f])/AP[e] : λa n. q(λx. n(x) ∧ a(x))
@template nom_n(q) => NP[nom]/N[n] : q
@template nom_n(q) => NP[acc]/N[n] : q
@template dat_f(q) => NP[dat]/N[f] : q
@template dat_f(q) => NP[gen]/N[f] : q
@template dat_f(q) => (NP[dat]/N[f])/AP[en] : λa n. q(λx. n(x) ∧ a(x))
@template dat_f(q) => (NP[gen]/N[f])/AP[en] : λa n. q(λx. n(x) ∧ a(x))
@template dat_m(q) => NP[dat]/N[m] : q
@template dat_m(q) => NP[dat]/N[n] : q
@template gen_m(q) => NP[gen]/NS[m] : q
@template gen_m(q) => NP[gen]/NS[n] : q
@template nom_p(q) => NP[nop]/N[p] : q
@template nom_p(q) => NP[acc]/N[p] : q
@template nom_p(q) => (NP[nop]/N[p])/AP[pl] : λa n. q(λx. n(x) ∧ a(x))
@template nom_p(q) => (NP[acc]/N[p])/AP[pl] : λa n. q(λx. n(x) ∧ a(x))
@template dat_p(q) => NP[dat]/NS[p] : q
@template dat_p(q) => (NP[dat]/NS[p])/AP[pl] : λa n. q(λx. n(x) ∧ a(x))
@template gen_p(q) => NP[gen]/N[p] : q
@template gen_p(q) => (NP[gen]/N[p])/AP[pl] : λa n. q(λx. n(x) ∧ a(x))

der => @nom_m(λn. the(n))
der => (NP[nom]/N[m])/AP[e] : λa n. the(λx. n(x) ∧ a(x))
den => @acc_m(λn. the(n))
die => @nom_f(λn. the(n))
das => @nom_n(λn. the(n))
das => (NP[nom]/N[n])/AP[e] : λa n. the(λx. n(x) ∧ a(x))
das => (NP[acc]/N[n])/AP[e] : λa n. the(λx. n(x) ∧ a(x))
der => @dat_f(λn. the(n))
dem => NP[dem]/N[sg] : λn. the(n) {3}
des => @gen_m(λn. the(n))
des => (NP[gen]/NS[m])/AP[en] : λa n. the(λx. n(x) ∧ a(x))
des => (NP[gen]/NS[n])/AP[en] : λa n. the(λx. n(x) ∧ a(x))
die => @nom_p(λn. any(n))
den => @dat_p(λn. any(n))
der => @gen_p(λn. any(n))
der | die | das | den | dem | des | (der|die|das)jenige => NP/N[sg] : λn. the(n) {-0.5}
die | den | der | diejenigen => NP/N[num] : λn. any(n)
die | den | der | diejenigen => NP/N[p] : λn. any(n) {-3}

der => NP[nom]/NAME[m] : λv. v
den => NP[acc]/NAME[m] : λv. v
die => NP[nom]/NAME[f] : λv. v
die => NP[acc]/NAME[f] : λv. v
der => NP[dat]/NAME[f] : λv. v
der => NP[gen]/NAME[f] : λv. v
das => NP[nom]/NAME[n] : λv. v
das => NP[acc]/NAME[n] : λv. v
die => NP[nop]/NAME[p] : λv. v
die => NP[acc]/NAME[p] : λv. v
den => NP[dat]/NAME[p] : λv. v
der => NP[gen]/NAME[p] : λv. v
des => NP[gen]/NAME[s] : λv. v
des => NP[gen]/POSS : λv. v
dem | des => NP/NAME[m] : λv. v {-0.5}
dem | des => NP/NAME[n] : λv. v {-0.5}
der | die | das | den | dem | des => NP/NAME : λv. v {-4}

die => (NP[nom]/O[von])/A[num] : λf y. f(y)
die => (NP[acc]/O[von])/A[num] : λf y. f(y)
die => (NP[nop]/O[von])/A[list] : λf y. select(y, f)
die => (NP[acc]/O[von])/A[list] : λf y. select(y, f)
der | die | das | den | dem => (NP/O[von])/A[num] : λf y. f(y) {-1}
der | die | das | den | dem => (NP/O[in])/A[num] : λf y. f(y) {-3}

ein => @nom_m(λn. some(n))
ein => @nom_n(λn. some(n))
einen => @acc_m(λn. some(n))
eine => @nom_f(λn. some(n))
einer => @dat_f(λn. some(n))
einem => @dat_m(λn. some(n))
eines => @gen_m(λn. some(n))
[irgend]ein[e|en|er|em|es] => NP/N[sg] : λn. some(n) {-0.5}
irgendwelche[n] | einige[n] | ein paar => NP/N[p] : λn. some(n)

kein => @nom_n(λn. no(n))
keinen => @acc_m(λn. no(n))
keine => @nom_f(λn. no(n))
keine => @nom_p(λn. no(n))
keinem => @dat_m(λn. no(n))
kein[e|en|er|em] [einzige[s|n|r]] | keinerlei => NP/N : λn. no(n) {-1}

# "jeder" makes a row for each, or else says "all".
jeder => @nom_m(λn. each(n)) {0.5}
jeden => @acc_m(λn. each(n)) {0.5}
jede => @nom_f(λn. each(n)) {0.5}
jedes => @nom_n(λn. each(n)) {0.5}
jedes => @gen_m(λn. each(n)) {0.5}
jeder => @dat_f(λn. each(n)) {0.5}
jedem => @dat_m(λn. each(n)) {0.5}
jede[r|n|s|m] [einzelne[n]] => NP/N[sg] : λn. each(n)
(die | der | den) (einzelnen | jeweiligen) | jede[r|n|s|m] der => NP/N[p] : λn. each(n)
jede[r|n|s|m] [einzelne[n]] => NP/N[sg] : λn. every(n) {1}
alle => @nom_p(λn. every(n))
allen => @dat_p(λn. every(n))
aller => @gen_p(λn. any(n))
alle[n] | s(ä|ae)mtliche[n|r] => NP/N[p] : λn. any(n) {-1}
alle[n] | aller => NP/N[num] : λn. any(n) {-1}
eine[r|s|m|n] => NP/O[part] : λy. any(λx. x = y)
keine[r|s|m|n] => NP/O[part] : λy. no(λx. x = y)

# "welcher" and "wie viele".
@template welcher() => WH[nom]/N[m] : λn. n
@template welche()  => WH[nom]/N[f] : λn. n
@template welche()  => WH[acc]/N[f] : λn. n
@template welches() => WH[nom]/N[n] : λn. n
@template welches() => WH[acc]/N[n] : λn. n
@template several(m) => WH[nop]/N[p] : m
@template several(m) => WH[acc]/N[p] : m
welcher => @welcher()
welchen => WH[acc]/N[m] : λn. n
welche => @welche()
welches => @welches()
welchem => WH[dat]/N[m] : λn. n
welchem => WH[dat]/N[n] : λn. n
welcher => WH[dat]/N[f] : λn. n
welche | was f(ü|ue)r => @several(λn. n)
welchen => WH[dat]/NS[p] : λn. n
welche => (WH[nop]/N[p])/AP[pl] : λa n x. n(x) ∧ a(x)
welche => (WH[acc]/N[p])/AP[pl] : λa n x. n(x) ∧ a(x)
welche[r|n|s|m] | was f(ü|ue)r ein[e|en|em] => WH/N : λn. n {-2.5}
wie viele | wie viel | wieviel[e] => @several(λn x. n(x) ∧ tally)
wie vielen | wievielen => WH[dat]/NS[p] : λn x. n(x) ∧ tally
wie viele => (WH[nop]/N[p])/AP[ps] : λa n x. n(x) ∧ a(x) ∧ tally
wie viele => (WH[acc]/N[p])/AP[ps] : λa n x. n(x) ∧ a(x) ∧ tally
wie viel[e|en] | wieviel[e|en] => WH/N[p] : λn x. n(x) ∧ tally {-3}
welche[r|n|s|m] | wer => WH/O[part] : λy x. x = y
wie viele[n] | wieviele[n] => WH/O[part] : λy x. x = y ∧ tally
was => Q/VP[sg] : λp. the(p) {-0.9}
wer | was | welche[r|s] => Q/VP : λp. the(p) {-1}
wen | was | wem => WH : λx. true {-2}
woran => WO[an] : λx. true {-1.5}
wodurch => WO[durch] : λx. true {-1.5}
wozu => WO[zu] : λx. true {-1.5}
welche[r|n|s|m] => NP/N : λn. which(n) {-3}
wie viele[n] | wieviel[e|en] => NP/N[p] : λn. which(λx. n(x) ∧ tally) {-3}

# A weak noun has its plain form only in the nominative: "jeder Nachbar", "jedem Nachbarn".
der => (NP[nom]/N[w])/AP[e] : λa n. the(λx. n(x) ∧ a(x))
jeder => NP[nom]/N[w] : λn. each(n) {0.5}
welcher => WH[nom]/N[w] : λn. n

# Relative pronouns.
der => REL[m]/VE[sg] : λp. p
die => REL[f]/VE[sg] : λp. p
das => REL[n]/VE[sg] : λp. p
die => REL[p]/VE[pl] : λp. p
den => REL[m]/GE[acc] : λp. p
die => REL[f]/GE[acc] : λp. p
das => REL[n]/GE[acc] : λp. p
die => REL[p]/GE[acc] : λp. p
durch den => REL[m]/GE[durch] : λp. p
durch das => REL[n]/GE[durch] : λp. p
durch die => REL[p]/GE[durch] : λp. p
an den => REL[m]/GE[an] : λp. p
an das => REL[n]/GE[an] : λp. p
an die => REL[p]/GE[an] : λp. p
in dem => REL[m]/GE[in] : λp. p
in dem => REL[n]/GE[in] : λp. p
in denen => REL[p]/GE[in] : λp. p
der | die | das | welche[r|s] => REL[X]/VE : λp. p {-2}
den | die | das | welche[n|s] => REL[X]/GE[acc] : λp. p {-2.2}
den | die | das | dem | der | denen | welche[r|n|s|m] => (REL[X]/GE[Y])\(O[Y]/NP) : λm p x. p(m(x)) {-1}
wo => REL[X]/GE[in] : λp. p

dessen => (REL[m]/VE[sg])/A[f] : λf p x. p(f(x)) {1}
dessen => (REL[n]/VE[sg])/A[f] : λf p x. p(f(x)) {1}
deren => (REL[p]/VE[sg])/A[f] : λf p x. p(f(x)) {1}
dessen | deren => (REL[X]/VE)/A : λf p x. p(f(x))
dessen | deren => (REL[X]/VE)/N[sg] : λn p x. p(the(λy. n(y) ∧ belongs(y, x)))
