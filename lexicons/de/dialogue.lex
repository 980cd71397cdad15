# What only a follow-up can say. `earlier` becomes each thing that the turns before have mentioned,
# and ∅ is a pronoun that is left unsaid at the start. The cues of dialogue.toml may be passed over.

@include "categories.lex"

@skip jetzt | nun | dann | gut | super | prima | nein | ach | f(ü|ue)r | in | im | von | vom | mit | bei | an | am | nach | durch
@skip der | die | das | den | dem | des | ich | noch | (ü|ue)brig | [eine | die] Spalte [mit | f(ü|ue)r] | hinzu

er | sie | es | ihn | ihm | ihr | ihnen | diese[r|s|n|m] | das | (die | diese) beiden | beide[n] => NP : earlier
der | die | den | denen => NP : earlier {-2}
diese[r|s|n|m] | jene[r|s|n|m] => NP/N : λn. qua(earlier, n)
diese[r|s|n|m] => NP/NS : λn. qua(earlier, n)
(sein|ihr)[e|en|er|em] | dessen | deren | die | der | das | den => NP/A : λf. select(earlier, f)
(sein|ihr)[e|en|er|em] | dessen | deren | [die | der | das] dortige[n] => NP/N : λn. any(λx. n(x) ∧ belongs(x, earlier))
seine[n|r] | ihre[n|r] | dessen | deren => N[p]/A[p] : λf x. x = f(earlier)
die | diejenigen | jene | solche | welche => N[p] : λx. x = earlier {-0.3}
der | die | das | den => NP/SUP[adj] : λs. the(λx. x = earlier ∧ s(x)) {-0.5}
die => (NP/SUP[adj])/NUM[n] : λk s. the(λx. x = earlier ∧ s(x) ∧ first(k)) {-0.5}
jede[r|s|m|n] [davon | von ihnen] => NP : each(λx. x = earlier)
dort | da | darin => O[in] : earlier
daran => O[an] : earlier
dadurch | [da | dort] [hin]durch => O[durch] : earlier {-1}
davon => O[von] : earlier {-1}
davon | darunter | von (ihnen | denen | diesen) | unter (ihnen | denen | diesen) => O[part] : earlier
davon | darunter | von (ihnen | denen | diesen) => H[X]/H[X] : λp x. x = earlier ∧ p(x) {-1}
davon | darunter | von (ihnen | denen | diesen) => PRED/PRED : λp x. x = earlier ∧ p(x) {-1}
davon | darunter | von (ihnen | denen | diesen) => REL[X] : λx. x = earlier {-0.5}
davon | darunter | von (ihnen | denen | diesen) => Q\Q : λq. among(λx. x = earlier, q) {-1}

welche[r|s|n|m] => WH : λx. x = earlier
wie viele[n] | wieviele[n] => WH : λx. x = earlier ∧ tally
(wie viele | wieviele) [sind (das | es) [insgesamt]] | [die] Anzahl | z(ä|ae)hl[e] sie => Q : count(λx. x = earlier) {-0.5}

∅ => Q/A : λf. select(earlier, f) {-0.5}
∅ => Q/MASS : λf. f(earlier) {-0.5}
∅ => Q/(Q/OWNER) : λw. w(earlier) {-0.5}
∅ => Q/O[in] : λy. the(λx. x = earlier ∧ belongs(x, y)) {-1}
mit => Q/H[dat] : λp. the(λx. x = earlier ∧ p(x)) {-1}
∅ => Q/PRED : λp. the(λx. x = earlier ∧ p(x)) {-1.5}
∅ => Q/SUP[adj] : λs. the(λx. x = earlier ∧ s(x)) {-1}
∅ => Q/(Q\Q) : λm. m(the(λx. x = earlier)) {-1}
∅ => Q/Q : λq. among(λx. belongs(x, earlier), q) {-2}
wie => Q/ADJ : λf. f(earlier) {-0.5}

ohne | außer | nicht | entferne | streiche => Q/NP : λy. the(λx. x = earlier ∧ ¬(x = y)) {1}
lass => (Q/WORD[away])/NP : λy w. the(λx. x = earlier ∧ ¬(x = y)) {1}
weg | raus | aus => WORD[away] : true
welche [sind (das | es)] => Q : the(λx. x = earlier) {-1}
