# The categories and rules of English questions. Nothing here knows a domain.

@slashes *

@category S : t              # [v] a clause, [p] a predication without a verb, [q] inverted
@category Q : e              # a whole question; its values are the answer
@category NP : e             # [name], [and], [or], [each], and [d] for all others
@category NAME : e           # [bare] takes no article, [any] may, [art] should, [the] must; [full] with its kind
@category N : e -> t         # [sg], [pl], [num] after a number, [mod] "Texas city", [poss]
@category A : e -> e         # an attribute: [num], [sg] or [pl] if an entity, [list]
@category MASS : e -> e      # an attribute spoken of as a count: "people"
@category ADJ : e -> e       # the scale of a gradable adjective
@category PP : e             # an argument marked by [of], [part], [in], [than], ...
@category NUM : e            # [n] a number, with its unit if any; [to] the end of a range
@category ORD, UNIT, TEXT, TIMES : e
@category THAN : e           # a standard of comparison: [v] a value, [np] something to measure
@category SUBJ : e           # the "it" of "for each state, ..."
@category OWNER : e          # "does Texas have", "live in Texas"
@category DEG : e -> t       # a condition on a number: [c] "over 5", [eq] "5"
@category CMP : e -> e -> t  # "more", "smaller", of numbers
@category SUP : e -> t       # [adj] "longest", [deg] of a value, [cnt] "most", [cmp] "longer"
@category H : e -> t         # what something has: "an area over 5"; [cmp] "more people"
@category RATIO : e -> e -> e # "times longer"
@category BY : e -> e        # "by population"
@category SELF : e -> e -> t # said of a thing and its owner: "is its largest city"
@category OWN : e -> e        # "its largest city"
@category SPELT : e -> t     # "starts with M"
@category GAP : e -> e -> e  # "much longer"
@category BE, HAVE, ASK, WH, THE, IT, AUX, EDGE, MEAN : t   # words that only mark a construction

@let E = NP[d]
@let VP = S[v]\NP
@let PRED = S[p]\NP
@let MOD = N[X]\N[X]
@let PREMOD = N[X]/N[X]

@start Q, S[q]
@raise NP => S[v]/^VP
@coordinate VP, PRED, VP/NP, N[X], H, DEG, MOD
@coordinate N[pl] : sum

# Fragments, and statements to be checked.
@rule frag  NP => Q : λy. y {-1}
@rule check S[v] => S[q] : λp. p {-2}
@rule frag  MASS => Q/OWNER : λf y. f(y) {-2}
@rule alt   NP[or] => Q\(S[q]/NP) : λy p. the(λx. x = y ∧ p(x)) {2}
@rule ask   ASK => Q/NP : λa y. y

# Names. "the" before a name that wants none, or none where one is wanted, counts against it.
<entity> => NAME[any] : λv. v
@rule name NAME[bare] => NP[name] : λv. v
@rule name NAME[any] => NP[name] : λv. v
@rule name NAME[art] => NP[name] : λv. v
@rule name NAME[full] => NP[name] : λv. v
@rule name NAME[the] => NP[name] : λv. v {-3}
@rule list NP[name] => NP[and]/NP[and] : λa b. both(a, b) {-1.5}
@rule list NP[name] => NP[or]/NP[or] : λa b. either(a, b) {-1.5}
@rule cmpd NAME => N[pl]/N[pl] : λy n x. n(x) ∧ belongs(x, y) {-1}
@rule cmpd NAME => N[mod]/N[sg] : λy n x. n(x) ∧ belongs(x, y) {-1}
@rule cmpd NAME => E/A : λy f. select(y, f) {-0.5}
<name> => TEXT : λv. v
<text> => TEXT : λv. v
@rule name SPELT => VP : λp. p
@rule name SPELT => PRED : λp. p

# Nouns without an article, and their modifiers.
@rule bare N[pl] => E : λn. some(n)
@rule bare N[num] => E : λn. some(n) {-0.3}
@rule bare N[sg] => E : λn. any(n) {-1}
@rule mod  PRED => MOD : λp n x. n(x) ∧ p(x)
@rule rel  S[v]/NP => MOD : λp n x. n(x) ∧ p(x) {-1.5}

# Attributes.
@rule attr A[num] => E/^PP[of] : λf y. f(y) {-0.2}
@rule attr A[list] => E/^PP[of] : λf y. select(y, f) {-0.2}
@rule attr A[num] => E/NP[name] : λf y. f(y) {-2}
@rule role A[sg] => N[sg]/^PP[of] : λf y x. x = f(y) {1.5}
@rule role A[pl] => N[pl]/^PP[of] : λf y x. x = f(y) {1.5}
@rule list A => A[list]/A[list] : λf g x. row(f(x), g(x)) {-1}
@rule has  A[num] => H[d]/DEG : λf d x. d(f(x))
@rule has  A[sg] => H[d]/NP[name] : λf y x. f(x) = y {1}
@rule has  A[sg] => H[d]/PRED : λf p x. p(f(x)) {-0.5}

# Numbers and degrees.
<number> => NUM[n] : λv. v
<ordinal> => ORD : λv. v
@rule unit  UNIT => NUM[n]\NUM[n] : λu v. measure(v, u)
@rule deg   NUM[n] => DEG[eq] : λk v. v = k {-0.5}
@rule deg   CMP => DEG[c]/THAN : λc. c
@rule count NUM[n] => N[num]/N[pl] : λk n x. n(x) ∧ first(k)
@rule count DEG => E/N : λd n. counted(n, d)
@rule has   A[num] => H[d]/TEXT : λf s x. f(x) = s
@rule size  DEG[c] => H[d] : λd x. d(size(x)) {-2.5}
@rule has   DEG => H[d]/MASS : λd f x. d(f(x))
@rule has   DEG => H[d]/A[pl] : λd f x. d(count(λy. y = f(x)))
@rule has   DEG => H[d]/A[sg] : λd f x. d(count(λy. y = f(x)))
@rule mod   DEG => MOD/MASS : λd f n x. n(x) ∧ d(f(x))
@rule pred  DEG => PRED/ADJ : λd f x. d(f(x))
@rule pred  DEG[c] => PRED : λd. d
@rule size  DEG[c] => PRED : λd x. d(size(x)) {-1.5}

# Comparatives.
@rule has   CMP => (H[d]/THAN)/A[num] : λc f s x. c(s, f(x))
@rule has   CMP => (H[d]/THAN)/MASS : λc f s x. c(s, f(x))

# Superlatives. In the plural and with no number, they put the answer in order.
@rule sup SUP[adj] => N[sg]/N[sg] : λs n x. n(x) ∧ s(x)
@rule sup SUP[adj] => N[sg]/N[mod] : λs n x. n(x) ∧ s(x)
@rule sup SUP[adj] => N[num]/N[num] : λs n x. n(x) ∧ s(x)
@rule sup SUP[adj] => N[pl]/N[pl] : λs n x. n(x) ∧ s(x) ∧ several
@rule sup SUP[adj] => N[sg]/PP[part] : λs y x. x = y ∧ s(x)
@rule sup SUP[adj] => A[X]/A[X] : λs f y. the(λx. x = f(y) ∧ s(x)) {-0.5}
@rule sup SUP[adj] => PRED : λs. s {-1}
@rule has SUP[deg] => H[d]/A[num] : λs f x. s(f(x))
@rule has SUP[cnt] => H[d]/MASS : λs f x. s(f(x))
@rule has SUP[cnt] => H[d]/A[num] : λs f x. s(f(x)) {-0.2}
@rule has SUP[cnt] => H[d]/A[pl] : λs f x. s(count(λy. y = f(x)))
@rule most SUP[cnt] => E/N[pl] : λs n. counted(n, s)
@rule most SUP[deg] => (E/PP[of])/A[num] : λs f y. f(the(λx. x = y ∧ s(f(x)))) {-1}
@rule nth ORD => SUP[X]/SUP[X] : λk s x. s(x) ∧ nth(k)
@rule nth ORD => N[sg]/N[sg] : λk n x. n(x) ∧ nth(k) {-0.5}
@rule by  BY => MOD : λf n x. n(x) ∧ by(f(x))
@rule by  BY => VP\VP : λf p x. p(x) ∧ by(f(x))
@rule by  BY => Q/Q : λf q. among(λx. by(f(x)), q) {-0.5}
@rule nth ORD => PRED : λk x. nth(k) {-0.5}
@rule by  BY => SUP[cmp]\SUP[cmp] : λf s x. s(x) ∧ by(f(x))
@rule by  BY => Q\Q : λf q. among(λx. by(f(x)), q) {-1}
@rule has SUP[adj] => H[d]/A[sg] : λs f x. s(f(x)) {-1}
@rule unit UNIT => Q\Q : λu q. convert(q, u) {-2}
