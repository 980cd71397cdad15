# German function words. They use only the operators of the logic and the generic constants
# `belongs`, `size` and `name`.

@include "articles.lex"
@include "degrees.lex"
@include "units.lex"

@skip bitte | danke [sch(ö|oe)n | dir | sehr] | dankesch(ö|oe)n | vielen Dank | hallo | hi | hey | moin | servus | ok | okay
@skip guten (Tag | Morgen | Abend) | Entschuldigung | sorry | [eine | kurze | schnelle | andere | neue | noch eine] Frage
@skip eigentlich | denn | mal | einmal | doch | noch [ein]mal | nochmal | gleich | genau | eben | kurz | schnell | (ü|ue)berhaupt
@skip so | also | nun | jetzt | wohl | wirklich | tats(ä|ae)chlich | offiziell
@skip (ü|ue)brigens | (nur | rein) aus (Neugier | Interesse) | aus (Neugier | Interesse) | f(ü|ue)r mich | selbst | gern[e]
@skip f(ü|ue)r (ein | mein | das) (Quiz | Kreuzwortr(ä|ae)tsel | Referat) | f(ü|ue)r (meine | die) Hausaufgabe[n] | Quizfrage
@skip (anderes | neues) Thema | (etwas | was) anderes | Themenwechsel | wenn m(ö|oe)glich | nur die Namen | vielleicht | zuf(ä|ae)llig
@skip alles | direkt | unmittelbar | [zumindest | wenigstens] teilweise | zum Teil | jeweils

# Asking.
was => Q/OWNER[is] : λy. y
welches | welche[r] | wer | wie => Q/OWNER[is] : λy. y {-0.5}
wie (heißt | heißen | lautet | lauten | nennt man | nennt sich) => Q/NP : λy. y
wie => (Q/WORD[called])/NP : λy w. y
heißt | heißen | lautet | lauten => WORD[called] : true
nenne | nenn | (nenn[e] | zeig[e] | gib | gebe | sag[e] | such[e] | find[e] | verrat[e] | berechne | liste) [mir | uns]
    | (nennen | zeigen | geben | sagen | suchen | finden) Sie [mir] | sortier[e] | ordne => Q/NP[acc] : λy. y
ich (suche | brauche | m(ö|oe)chte | will | h(ä|ae)tte) | (kennst du | kennen Sie | weißt du | wissen Sie) | gesucht (ist | sind | wird | werden)
    | mich interessier(t|en) => Q/NP : λy. y {-0.5}
[eine | die] Liste => NP/O[von] : λy. y
[eine | die] Liste [mit] => NP/NP : λy. y {-1}
(liste | z(ä|ae)hl[e] | f(ü|ue)hr[e] | schreib[e] | gib | zeig[e]) [mir] | (listen | z(ä|ae)hlen | geben | zeigen) Sie [mir] => (Q/WORD[auf])/NP : λy w. y {1}
auf | an | aus => WORD[auf] : true
(kannst | k(ö|oe)nntest | w(ü|ue)rdest) du [mir] | (k(ö|oe)nnen | k(ö|oe)nnten | w(ü|ue)rden) Sie [mir] | ich (m(ö|oe)chte | will | w(ü|ue)rde | muss | w(ü|ue)sste)
    => (Q/WORD[tell])/NP : λy w. y
nennen | sagen | zeigen | geben | auflisten | aufz(ä|ae)hlen | verraten | angeben | anzeigen | wissen | sehen | heraussuchen | raussuchen
    => WORD[tell] : true
auf | an => (Q\(Q/WORD[auf]))/REL : λp w. among(p, w(true))
nennen | sagen | zeigen | auflisten | aufz(ä|ae)hlen => (Q\(Q/WORD[tell]))/REL : λp w. among(p, w(true))
auflisten | anzeigen => Q\NP : λy. y
@template polite() => Q/Q : λq. q {-0.3}
@template polite() => S[q]/S[q] : λp. p {-0.3}
(sag[e] | zeig[e] | verrat[e]) [mir] | (sagen | zeigen | verraten) Sie mir | weißt du | wissen Sie | weiß (jemand | einer)
    | ((kannst | k(ö|oe)nntest | w(ü|ue)rdest) du | (k(ö|oe)nnen | k(ö|oe)nnten | w(ü|ue)rden) Sie) [mir] (sagen | verraten | zeigen | nennen)
    | kann mir jemand sagen | ich (m(ö|oe)chte | will | w(ü|ue)rde | muss | wollte) wissen | ich w(ü|ue)sste | ich frage mich
    | mich (interessiert | w(ü|ue)rde interessieren) | ich (m(ö|oe)chte | w(ü|ue)rde) gern[e] wissen | und | aber | pr(ü|ue)f[e] => @polite()
ob | (stimmt | ist) es [wahr | richtig] dass => (S[q]/VE)/NP : λy p. such(y, p)
@template roughly() => Q\Q : λq. q {-0.5}
@template roughly() => Q/Q : λq. q {-0.5}
@template roughly() => O[in]/O[in] : λy. y {-0.5}
@template roughly() => NAME[X]/NAME[X] : λy. y {-0.5}
ungef(ä|ae)hr | [in] etwa | circa | ca => @roughly()
oder [nicht] | richtig | stimmt['s|s|das] | ja oder nein | nicht wahr => S[q]\S[q] : λp. p {-0.5}

wo => Q/OWNER[at] : λy. the(λx. belongs(y, x))
wo (ist | sind | finde ich | findet man) | [die] Lage [von] => Q/NP : λy. the(λx. belongs(y, x))
wo => (Q/WORD[is])/NP : λy w. the(λx. belongs(y, x))
liegt wo => Q\NP : λy. the(λx. belongs(y, x))
welche[r|s] | [in | auf] welche[m|r] => (Q\NP[name])/N[sg] : λn y. the(λx. n(x) ∧ belongs(y, x)) {-3}
[in | auf] welche[r|s|m|n] => (Q\Q)/N : λn q. among(n, q) {-4}
wessen => (Q/OWNER[is])/A[f] : λf y. the(λx. f(x) = y)
die => (GAP[von]\OWNER[is])/A[f] : λf y x. y = f(x)
(und | wenn ja) welche | welche sind (das | es) => Q\Q : λq. q {-0.5}
wof(ü|ue)r steht | was bedeutet => Q/NP : λy. name(y) {-1}

# "hat Peru", "ist Peru": what a question about an attribute ends with.
ist => OWNER[is]/NP[nom] : λy. y
sind => OWNER[is]/NP[nop] : λy. y
hat | besitzt | umfasst | z(ä|ae)hlt | misst | erreicht | bedeckt => OWNER[has]/NP[nom] : λy. y
haben | besitzen | umfassen | z(ä|ae)hlen | messen | bedecken => OWNER[has]/NP[nop] : λy. y
liegt | befindet sich | steht => OWNER[at]/NP[nom] : λy. y
liegen | befinden sich => OWNER[at]/NP[nop] : λy. y
leben | wohnen | lebt | gibt es | gibt['s|s] | sind | hat es => OWNER[in]/O[in] : λy. y
ist | sind | hat | haben | besitzt | umfasst | liegt | liegen => OWNER\NP : λy. y {-1}
leben | wohnen | gibt => OWNER[in]\O[in] : λy. y {-0.5}
es => O[in]/O[in] : λy. y {-1}
ist | sind | liegt | liegen => WORD[is] : true

wie => (Q/OWNER[is])/ADJ : λf y. f(y)
wie => (Q/OWNER[at])/ADJ : λf y. f(y) {-0.5}
wie => (Q/NP)/ADJ : λf y. f(y) {-3}
wie (groß | hoch | niedrig | viel) | wieviel => Q/OWNER[is] : λy. qua(y, λv. v > 0) {-0.5}
(wie viel | wieviel | was | wie (groß | hoch)) betr(ä|ae)gt => Q/NP : λy. qua(y, λv. v > 0)
wie viele | wie viel | wieviel[e] => (Q/OWNER[has])/MASS[acc] : λf y. f(y)
wie viele | wie viel | wieviel[e] => (Q/OWNER[in])/MASS[acc] : λf y. f(y)
wie viele | wie viel | wieviel[e] => (Q/O[in])/MASS : λf y. f(y) {-2}
wie viele | wie viel | wieviel[e] => (Q/NP)/MASS : λf y. f(y) {-3}
wie viele | wie viel | wieviel[e] => (Q/OWNER[has])/A[p] : λf y. count(λx. x = f(y))
wie viele | wie viel | wieviel[e] => (Q/OWNER)/UNIT[wh] : λu y. convert(size(y), u)
wie viele | wie viel | wieviel[e] => ((Q/OWNER[is])/ADJ)/UNIT[wh] : λu f y. convert(f(y), u)
wie viele | wie viel | wieviel[e] => ((Q/ADJ)/OWNER[is])/UNIT[wh] : λu y f. convert(f(y), u)
wie viele | wie viel | wieviel[e] => ((Q/OWNER[has])/A[num])/UNIT[wh] : λu f y. convert(f(y), u)
wie viele | wie viel | wieviel[e] => ((Q\O[in])\WORD[live])/MASS : λf w y. f(y)
leben | wohnen => WORD[live] : true
wie viele | wie viel | wieviel[e] => ((Q\NP)\WORD[has])/MASS : λf w y. f(y)
hat | haben => WORD[has] : true
wie => ((Q\NP)\WORD[is])/ADJ : λf w y. f(y)
welche => (Q/OWNER[has])/A[num] : λf y. f(y) {0.5}
welche => (Q/OWNER[has])/A[p] : λf y. select(y, f) {1}
welche[r|s|n] | wie viel | wieviel | was f(ü|ue)r eine[n] => (Q/OWNER[has])/A : λf y. select(y, f)
auf welcher => (Q/OWNER[at])/A[num] : λf y. f(y)
z(ä|ae)hl[e] | z(ä|ae)hlen Sie => Q/NP : λy. count(λx. x = y)
die Anzahl | [die] (Anzahl | Zahl | Gesamtzahl) => NP/O[part] : λy. count(λx. x = y)
[die] (Anzahl | Zahl | Gesamtzahl) [an] => NP/N[p] : λn. count(n) {-1}
(Anzahl | Zahl) [der | an | von] => A[num]/MASS : λf. f {0.5}
(Anzahl | Zahl) [der | an | von] => A[num]/A[p] : λf y. count(λx. x = f(y)) {-0.5}
(Anzahl | Zahl) [der | an | von] => A[num]/N[p] : λn y. count(λx. n(x) ∧ belongs(x, y)) {-1}

# "sein", "haben" and "es gibt".
ist | liegt | steht | kommt => VP[sg]/PRED : λp x. such(x, p)
sind | liegen => VP[pl]/PRED : λp x. such(x, p)
ist | liegt => VE[sg]\PRED : λp x. such(x, p)
sind | liegen => VE[pl]\PRED : λp x. such(x, p)
ist | sind | liegt | liegen => (VE/THAN[X])\(PRED/THAN[X]) : λr. r
ist | liegt => (S[q]/PRED)/NP[nom] : λy p. such(y, p)
sind | liegen => (S[q]/PRED)/NP[nop] : λy p. such(y, p)
ist => VP[sg]/NP[nom] : λy x. x = y
sind => VP[pl]/NP[nop] : λy x. x = y
ist => VE[sg]\NP[nom] : λy x. x = y
sind => VE[pl]\NP[nop] : λy x. x = y
ist => (S[q]/NP[nom])/NP[nom] : λy z. such(y, λx. x = z)
sind => (S[q]/NP)/NP : λy z. such(y, λx. x = z)
betr(ä|ae)gt | betragen => VE\DEG : λd. d
betr(ä|ae)gt | betragen => VP/DEG : λd. d
der | die | das => PRED/SUP[adj] : λs. s
am => PRED/SUP[am] : λs. s

hat | besitzt | enth(ä|ae)lt | umfasst => @sg_acc(λy x. such(x, λz. belongs(contrast(y), z)))
haben | besitzen | enthalten | umfassen => @pl_acc(λy x. such(x, λz. belongs(contrast(y), z)))
hat | besitzt | umfasst | z(ä|ae)hlt | erreicht => VP[sg]/H[acc] : λh x. such(x, h)
haben | besitzen | umfassen | z(ä|ae)hlen | erreichen => VP[pl]/H[acc] : λh x. such(x, h)
hat | besitzt | umfasst | z(ä|ae)hlt => VE[sg]\H[acc] : λh x. such(x, h)
haben | besitzen | umfassen | z(ä|ae)hlen => VE[pl]\H[acc] : λh x. such(x, h)
hat | haben => (VE/THAN[X])\(H/THAN[X]) : λr. r
hat => (S[q]/H[acc])/NP[nom] : λy h. such(y, h)
haben => (S[q]/H[acc])/NP[nop] : λy h. such(y, h)
mit => REL[X]/H[dat] : λh. h
mit => REL[X]/NP[dat] : λy x. belongs(contrast(y), x) {-0.2}
ohne => REL[X]/NP[acc] : λy x. ¬belongs(y, x)
ohne => REL[X]/A : λf x. ¬∃y. y = f(x) {1}
keine => H[acc]/A[p] : λf x. ¬∃y. y = f(x) {1}
kein[e|en] [einzige[s|n]] => H/A : λf x. ¬∃y. y = f(x) {0.5}
eine => (H[acc]/BOUND)/A[num] : λf d x. d(f(x))
einer => (H[dat]/BOUND)/A[num] : λf d x. d(f(x))
von => BOUND/DEG : λd. d
die => (H[acc]/NAME[bare])/A[f] : λf y x. f(x) = y {1}
der => (H[dat]/NAME[bare])/A[f] : λf y x. f(x) = y {1}
eine => (H[acc]/REL[f])/A[f] : λf p x. p(f(x)) {0.5}
die => (H[acc]/TEXT)/A[num] : λf s x. f(x) = s
als | zur => (H\NP)/A[sg] : λf y x. f(x) = y {1}
ein[e|en|er|em] | der | die | das | den | dem => H[X]/H[X] : λh. h {-0.5}
leben | wohnen => GAP[in]/H : λh. h
leben | wohnen => GE[in]\H : λh. h

gibt es | gibt['s|s] | existieren | kennst du => VP[pl] : λx. true
gibt es [insgesamt] | gibt['s|s] | existieren | kennst du => VP[pl]/O[in] : λy x. belongs(x, y)
gibt es => VP/REL : λp. p {-1}
gibt es => (VP/REL)/O[in] : λy p x. belongs(x, y) ∧ p(x) {-2}
gibt es | gibt['s|s] => GAP[in]/NP[acc] : λy x. belongs(contrast(y), x)
gibt es | gibt['s|s] | existier(t|en) => S[q]/NP[acc] : λy. such(y, λx. true)
gibt es | gibt['s|s] => (S[q]/NP)/O[in] : λz y. such(y, λx. belongs(x, z))
es [insgesamt] gibt => VE : λx. true
gibt => VE\O[in] : λy x. belongs(x, y)
gibt => (GE[in]\WORD[es])\NP : λy w x. belongs(y, x)
es => WORD[es] : true

liegt | befindet sich | steht | ist | findet man | finde ich | befindet => @sg_in(λy x. belongs(x, y))
liegen | befinden sich | stehen | sind | findet man | finde ich | befinden => @pl_in(λy x. belongs(x, y))
sich => O[in]/O[in] : λy. y {-0.5}
sich => GE[in]/GE[in] : λp. p {-0.5}
geh(ö|oe)rt | z(ä|ae)hlt => @sg_zu(λy x. belongs(x, y))
geh(ö|oe)ren | z(ä|ae)hlen => @pl_zu(λy x. belongs(x, y))
(liegende|gelegene|befindliche)[n|r|s] => (N[X]/N[X])\O[in] : λy n x. n(x) ∧ belongs(x, y)
[ein] Teil => PRED/O[von] : λy x. belongs(x, y)
besteh(t|en) => GAP[aus]/NP : λy x. belongs(x, y)

# Negation.
nicht => (VP[sg]/O[X])\VSG[X] : λr y x. such(x, λz. ¬r(y, z))
nicht => (VP[pl]/O[X])\VPL[X] : λr y x. such(x, λz. ¬r(y, z))
nicht => (VE[sg]/LSG[X])/O[X] : λy r x. such(x, λz. ¬r(y, z))
nicht => (VE[pl]/LPL[X])/O[X] : λy r x. such(x, λz. ¬r(y, z))
nicht => GAP[X]\GAP[X] : λp x. ¬p(x)
nicht => (VP\VSG[acc])\O[acc] : λy r x. such(x, λz. ¬r(y, z))
nicht => (VP\VPL[acc])\O[acc] : λy r x. such(x, λz. ¬r(y, z))
nicht => (GE[X]\NP)/(GE[X]\NP) : λr s y. ¬r(s, y)
nicht => PRED/PRED : λp x. ¬p(x)
nicht => H[X]/H[X] : λp x. ¬p(x) {-1}
nicht => REL[X]/O[in] : λy x. ¬belongs(x, y) {-1}
sind keine => VP[pl]/N[p] : λn x. ¬n(x) {1}
(ist | sind) (nicht | keine) | ist kein => VP/NP : λy x. ¬(x = y) {-0.5}
nicht => (VE/WORD[is])/NP : λy w x. ¬(x = y)
aber nicht | und nicht | jedoch nicht | nicht aber => ((VP[pl]\VPL[X])\O[X])/O[X] : λb a r x. r(a, x) ∧ ¬r(b, x)
aber nicht | und nicht | jedoch nicht | nicht aber => (O[X]\O[X])/O[X] : λb a. both(a, no(λx. x = b)) {-2}
aber nicht | und nicht | jedoch nicht | nicht aber => (O[X]\O[X])/NP : λb a. both(a, no(λx. x = b)) {-3}
weder => (O[X]/NOR[X])/O[X] : λa b. no(λx. x = a ∨ x = b)
noch => NOR[X]/O[X] : λy. y
noch => NOR/NP : λy. y {-1}
nur | ausschließlich | lediglich => O[X]/O[X] : λy. only(y) {-0.5}
nur | ausschließlich | lediglich => NP[X]/NP[X] : λy. only(y) {-2}
einzige => AP[e] : λx. first(1)
einzige[n|r|s] => N[sg]/N[sg] : λn x. n(x) ∧ first(1)
andere[n|r|s] | weitere[n|r|s] => @modifier(λx. other)
verschiedene[n] | unterschiedliche[n] => @modifier(λx. true)

# Prepositions, each before a noun phrase and before a question word.
an => O[an]/NP[acc] : λy. y
an => WO[an]/WH[acc] : λn. n
durch => O[durch]/NP[acc] : λy. y
durch => WO[durch]/WH[acc] : λn. n
in | innerhalb von | in ganz => O[in]/NP[dat] : λy. y
in => WO[in]/WH[dat] : λn. n
auf => O[in]/NP[dat] : λy. y {-0.5}
auf => WO[in]/WH[dat] : λn. n {-0.5}
innerhalb => O[in]/O[von] : λy. y
von | f(ü|ue)r => O[von]/NP[dat] : λy. y
von => WO[von]/WH[dat] : λn. n
f(ü|ue)r => O[von]/NP[acc] : λy. y {-0.5}
an => O[at]/NP[dat] : λy. y
entlang => O[at]/NP : λy. y
an => WO[at]/WH[dat] : λn. n
zu => O[zu]/NP[dat] : λy. y
zu => WO[zu]/WH[dat] : λn. n
mit => O[mit]/NP[dat] : λy. y
mit => WO[mit]/WH[dat] : λn. n
aus => WO[aus]/WH[dat] : λn. n
aus => REL[X]/NP[dat] : λy x. belongs(x, y) {-0.5}
außerhalb => PRED/O[von] : λy x. ¬belongs(x, y)
von | unter => O[part]/NP[dat] : λy. y
der => O[part]/N[p] : λn. any(n)
der => O[part]/N[num] : λn. any(n)
aller => O[part]/N[p] : λn. any(n)
von | unter => (Q/Q)/NP[dat] : λy q. among(λx. x = y, q) {-1}
von | unter => (VP[X]\VP[X])/NP[dat] : λy p x. p(x) ∧ x = y {-2}
unter | von => REL[X]/NP[dat] : λy x. x = y {-2}
ganz => NAME[X]/NAME[X] : λy. y

# A preposition that is fused with its article.
im => O[in]/NAME[m] : λv. v
im => O[in]/NAME[n] : λv. v
im => O[in]/N[m] : λn. the(n)
im => O[in]/N[n] : λn. the(n)
im => (O[in]/N[m])/AP[en] : λa n. the(λx. n(x) ∧ a(x))
im => (O[in]/N[n])/AP[en] : λa n. the(λx. n(x) ∧ a(x))
im => O[in]/N[sg] : λn. the(n) {-0.5}
im => O[in]/NAME : λv. v {-3}
vom => O[von]/NAME[m] : λv. v
vom => O[von]/NAME[n] : λv. v
vom => O[von]/N[sg] : λn. the(n) {-0.5}
vom => O[von]/NAME : λv. v {-3}
am => O[at]/NAME[m] : λv. v
am => O[at]/NAME[n] : λv. v
am => O[at]/N[sg] : λn. the(n)
am => O[at]/NAME : λv. v {-3}
zum | zur => O[zu]/NAME : λv. v
zum | zur => O[zu]/N[sg] : λn. the(n)
ans => O[an]/NAME : λv. v
durchs => O[durch]/NAME : λv. v

@template exception() => REL[X]/NP[dat] : λy x. ¬(x = y)
@template exception() => (Q\Q)/NP[dat] : λy q. among(λx. ¬(x = y), q) {1}
@template exception() => (Q\Q)/NP : λy q. among(λx. ¬(x = y), q) {0.5}
@template exception() => (VP[X]\VP[X])/NP : λy p x. p(x) ∧ ¬(x = y) {-0.5}
@template exception() => (H[X]/H[X])/NP : λy p x. p(x) ∧ ¬(x = y) {-0.5}
@template exception() => (PRED/PRED)/NP : λy p x. p(x) ∧ ¬(x = y) {-0.5}
@template exception() => (Q/Q)/NP : λy q. among(λx. ¬(x = y), q)
außer | abgesehen von | mit Ausnahme von | ausgenommen | bis auf | [aber] ohne => @exception()
außer | abgesehen von | mit Ausnahme von => ((Q/VP)/NP)\WH : λn y p. the(λx. n(x) ∧ ¬(x = y) ∧ p(x)) {-1}
ausgenommen | nicht mitgez(ä|ae)hlt | nicht mitgerechnet => (Q\Q)\NP : λy q. among(λx. ¬(x = y), q)
außer | abgesehen von => ((VP\VPL[X])/O[X])/NP : λz y r x. r(y, x) ∧ ¬(x = z) {-0.5}
in => (NP\NAME)/NAME : λz y. the(λx. x = y ∧ belongs(x, z)) {-4}

# Grouping and several columns.
pro | je => REL[X]/N[sg] : λm x. belongs(x, each(m)) {1}
jeweils => OWNER[X]\OWNER[X] : λy. each(λx. x = y) {2}
jeweils => O[in]/O[in] : λy. each(λx. x = y) {2}
pro | je => O[von]/N[sg] : λm. each(m)
pro | je => O[in]/N[sg] : λm. each(m) {1}
(nenn[e] | zeig[e] | gib) [mir] (f(ü|ue)r | zu) => ((Q/A)/WORD[its])/NP : λy w f. select(y, f) {1}
(nenn[e] | zeig[e] | gib) [mir] (f(ü|ue)r | zu) => ((Q/N)/WORD[its])/NP : λy w n. the(λx. n(x) ∧ belongs(x, y))
f(ü|ue)r => ((Q/A)/WORD[its])/NP : λy w f. select(y, f)
die | den | das | der | seine[n] | ihre[n] | dessen | deren => WORD[its] : true
an | aus => Q\Q : λq. q {-2}
und die => (A[list]\A[f])/A[num] : λg f x. row(f(x), g(x))
und die => (A[list]\A[num])/A[num] : λg f x. row(f(x), g(x))
und die => (A[list]\A[num])/A[f] : λg f x. row(f(x), g(x))
(und | sowie) [die | der | den | das] => (A[list]\A)/A : λg f x. row(f(x), g(x)) {-1}
(und | mit | samt | sowie | zusammen mit | inklusive) (ihre[r|n|m] | seine[r|n|m] | deren | dessen | (der | den) jeweiligen)
    => (Q\Q)/A : λf q. select(q, λx. row(x, f(x))) {1}
(und | mit | samt | sowie) (ihre[r|n|m] | seine[r|n|m] | deren | dessen)
    => (Q\Q)/N : λn q. select(q, λx. row(x, the(λy. n(y) ∧ belongs(y, x)))) {-2}
und | mit | samt | inklusive => (Q\Q)/A : λf q. select(q, λx. row(x, f(x))) {-0.5}
und wie => ((Q\Q)/WORD[it])/ADJ : λf w q. select(q, λx. row(x, f(x)))
und wie viele => ((Q\Q)/WORD[it])/MASS : λf w q. select(q, λx. row(x, f(x)))
(ist | sind | hat | haben) (er | sie | es) => WORD[it] : true

# Coordination. Between two kinds of thing, "und" adds them up.
und | aber | sowie | & | und (auch | zugleich | gleichzeitig) => conj : λp q. p ∧ q
oder => conj : λp q. p ∨ q
und | oder | sowie => conj[sum] : λp q. p ∨ q {-0.4}
@template joined(j) => (NP[nop]\NP[nom])/NP[nom] : λb a. j(a, b)
@template joined(j) => (NP[acc]\NP[acc])/NP[acc] : λb a. j(a, b)
@template joined(j) => (NP[dat]\NP[dat])/NP[dat] : λb a. j(a, b)
@template joined(j) => (O[X]\O[X])/O[X] : λb a. j(a, b) {-0.2}
und | sowie | & | plus => @joined(λa b. both(a, b)) {-0.3}
und | sowie | & | plus => @joined(λa b. either(a, b)) {-1.3}
oder => @joined(λa b. either(a, b)) {-0.3}
und => (LIST[and]\NP[nom])/NP[nom] : λb a. both(a, b)
und | sowie | & => (LIST[and]\NP)/NP : λb a. both(a, b) {-0.3}
und | sowie | & => (LIST[or]\NP)/NP : λb a. either(a, b) {-1.5}
oder => (LIST[or]\NP[nom])/NP[nom] : λb a. either(a, b)
oder => (LIST[or]\NP)/NP : λb a. either(a, b) {-1}
sowohl => (O[X]/ALSO[X])/O[X] : λa b. both(a, b) {1}
als auch | wie auch => ALSO[X]/O[X] : λy. y
als auch | wie auch => ALSO/NP : λy. y {-1}
sowohl => (NP/ALSO)/NP : λa b. both(a, b) {-0.5}
entweder | auch | zugleich | gleichzeitig | beide => O[X]/O[X] : λy. y {-0.5}

# Choices: "Ist Texas oder Ohio größer?", "Was ist größer, Texas oder Ohio?"
ist => (VP[sg]/LIST[or])/BETTER[is] : λs y x. x = y ∧ s(x) {0.5}
hat => (VP[sg]/LIST[or])/BETTER[has] : λs y x. x = y ∧ s(x) {0.5}
ist => (Q/BETTER[is])/LIST[or] : λy s. the(λx. x = y ∧ s(x))
hat => (Q/BETTER[has])/LIST[or] : λy s. the(λx. x = y ∧ s(x))
ist | sind | liegt | hat | haben => (VP/LIST[or])/BETTER : λs y x. x = y ∧ s(x)
ist | sind | liegt | hat | haben => VP/BETTER : λs. s {-1}
ist | hat => (VE/LIST[or])\BETTER : λs y x. x = y ∧ s(x)
ist | sind => (Q/NP)/LIST[or] : λy z. the(λx. x = y ∧ x = z) {1}
ist | sind => (Q/PRED)/LIST[or] : λy p. the(λx. x = y ∧ p(x)) {1}
wo (leben | wohnen) => (Q/O[in])/BETTER[has] : λs y. the(λx. x = y ∧ s(x))
wo (leben | wohnen) => (Q/LIST[or])/BETTER[has] : λs y. the(λx. x = y ∧ s(x))
@rule alt LIST[or] => Q\Q : λy q. among(λx. x = y, q) {-1}
@rule alt LIST[or] => Q/Q : λy q. among(λx. x = y, q) {-1}
oder => ((Q\GAP[X])\O[X])/O[X] : λb a p. the(λx. x = either(a, b) ∧ p(x)) {2}
oder => ((Q\GAP[X])\O[X])/NP : λb a p. the(λx. x = either(a, b) ∧ p(x)) {2}

# Names as text.
namens | mit dem Namen | mit Namen => REL[X]/TEXT : λs x. name(x) = s
heißt | heißen => VP/TEXT : λs x. name(x) = s
heißt | heißen => VE\TEXT : λs x. name(x) = s
[der | den | die] Name[n] => NP/O[von] : λy. y
mit [dem (Buchstaben | Wort) | einem] | auf [den Buchstaben] => TEXT/TEXT : λs. s
@template spelling(r) => VP/TEXT : λs x. r(name(x), s)
@template spelling(r) => VE\TEXT : λs x. r(name(x), s)
beginn(en|t) | fangen | f(ä|ae)ngt | anfangen | anf(ä|ae)ngt => @spelling(starts_with)
ende(n|t) => @spelling(ends_with)
beginnen mit => VP[pl]/TEXT : λs x. starts_with(name(x), s)
enden auf => VP[pl]/TEXT : λs x. ends_with(name(x), s)
(dessen | deren) Name[n] => REL[X]/VE : λp. p
im Namen => H\TEXT : λs x. contains(name(x), s)
