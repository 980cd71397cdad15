# Templates for content words. A lexeme lists the wordings of one form; the others share its
# meaning through a second lexeme.

@include "categories.lex"

# Nouns of each gender, and with the ending of the genitive or the dative plural.
@template noun(p)   => N[sg] : p {-1.5}
@template der(p)    => N[m] : p
@template der(p)    => @noun(p)
@template die(p)    => N[f] : p
@template die(p)    => @noun(p)
@template das(p)    => N[n] : p
@template das(p)    => @noun(p)
@template des_m(p)  => NS[m] : p
@template des_m(p)  => @noun(p)
@template des_n(p)  => NS[n] : p
@template des_n(p)  => @noun(p)
@template plural(p) => N[p] : p
@template plural(p) => N[p]/LIST[and] : λy x. x = qua(y, p) {1}
@template dative(p) => N[p]/LIST[and] : λy x. x = qua(y, p) {-1}
@template dative(p) => NS[p] : p
@template dative(p) => N[p] : p {-3}

# A type's noun also stands beside a name: "der Bundesstaat Georgia", "der Ohio-Fluss".
@template der_kind(p) => @der(p)
@template der_kind(p) => NAME[m]/NAME : λy. qua(y, p) {1}
@template der_kind(p) => NAME[m]\NAME : λy. qua(y, p) {0.5}
@template die_kind(p) => @die(p)
@template die_kind(p) => NAME[f]/NAME : λy. qua(y, p) {1}
@template das_kind(p) => @das(p)
@template das_kind(p) => NAME[n]/NAME : λy. qua(y, p) {1}
@template des_kind(p) => NAME[s]/NAME : λy. qua(y, p) {1}
@template des_kind(p) => NAME[s]\NAME : λy. qua(y, p) {0.5}

# Attributes. Those that are numbers are all feminine.
@template number(f)     => A[num] : f
@template attribute(f)  => A[sg] : f {-1}
@template die_role(f)   => A[f] : f
@template die_role(f)   => @attribute(f)
@template attributes(f) => A[p] : f
@template dative_role(f) => A[pd] : f
@template mass(f)       => MASS[acc] : f
@template dative_mass(f) => MASS[dat] : f

# Verbs, by their number and their object.
@template sg_acc(r) => VSG[acc] : r
@template sg_acc(r) => LSG[acc] : r
@template pl_acc(r) => VPL[acc] : r
@template pl_acc(r) => LPL[acc] : r
@template sg_an(r) => VSG[an] : r
@template sg_an(r) => LSG[an] : r
@template pl_an(r) => VPL[an] : r
@template pl_an(r) => LPL[an] : r
@template sg_at(r) => VSG[at] : r
@template sg_at(r) => LSG[at] : r
@template pl_at(r) => VPL[at] : r
@template pl_at(r) => LPL[at] : r
@template sg_durch(r) => VSG[durch] : r
@template sg_durch(r) => LSG[durch] : r
@template pl_durch(r) => VPL[durch] : r
@template pl_durch(r) => LPL[durch] : r
@template sg_in(r) => VSG[in] : r
@template sg_in(r) => LSG[in] : r
@template pl_in(r) => VPL[in] : r
@template pl_in(r) => LPL[in] : r
@template sg_zu(r) => VSG[zu] : r
@template sg_zu(r) => LSG[zu] : r
@template pl_zu(r) => VPL[zu] : r
@template pl_zu(r) => LPL[zu] : r

# An adjective in any form.
@template modifier(p) => N[X]/N[X] : λn x. n(x) ∧ p(x) {-0.5}
@template modifier(p) => NS[X]/NS[X] : λn x. n(x) ∧ p(x) {-0.5}

# Gradable adjectives, on the scale f.
@template scale(f) => ADJ : f
@template more(f)  => PRED/THAN[of] : λy x. f(x) > f(y)
@template more(f)  => PRED/THAN[v] : λs x. f(x) > s
@template more(f)  => BETTER[is] : λx. greatest(f(x))
@template more(f)  => DIFF : λy x. f(x) - f(y)
@template more(f)  => RATIO : λy x. f(x) / f(y)
@template less(f)  => PRED/THAN[of] : λy x. f(x) < f(y)
@template less(f)  => PRED/THAN[v] : λs x. f(x) < s
@template less(f)  => BETTER[is] : λx. least(f(x))
@template less(f)  => DIFF : λy x. f(y) - f(x)

# Superlatives that end in -e and in -en. `s` is the mark that they put on their noun.
@template sup(s)    => SUP[adj] : s {-0.5}
@template sup_e(s)  => AP[e] : s
@template sup_e(s)  => @sup(s)
@template sup_en(s) => AP[en] : s
@template sup_en(s) => AP[pl] : λx. s(x) ∧ several
@template sup_en(s) => SUP[am] : s
@template sup_en(s) => @sup(s)

# The k-th, from above and from below.
@template top_e(f, k)     => @sup_e(λx. greatest(f(x)) ∧ nth(k))
@template top_e(f, k)     => SUP[acc] : λv. greatest(v) ∧ nth(k)
@template top_en(f, k)    => @sup_en(λx. greatest(f(x)) ∧ nth(k))
@template top_en(f, k)    => SUP[dat] : λv. greatest(v) ∧ nth(k)
@template bottom_e(f, k)  => @sup_e(λx. least(f(x)) ∧ nth(k))
@template bottom_e(f, k)  => SUP[acc] : λv. least(v) ∧ nth(k)
@template bottom_en(f, k) => @sup_en(λx. least(f(x)) ∧ nth(k))
@template bottom_en(f, k) => SUP[dat] : λv. least(v) ∧ nth(k)
