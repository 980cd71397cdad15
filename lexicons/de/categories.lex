# The categories and rules of German questions. Nothing here knows a domain.
#
# Gender, number and case are in the categories, so that what is generated agrees. Rules named
# `lax`, and entries that leave these features out, read sloppy German at a cost.

@slashes *

@category S : t              # [q] with the verb first, [v] with the verb second
@category Q : e              # a whole question; its values are the answer
@category NP : e             # [nom] singular, [nop] plural, [acc], [dat], [gen]
@category POSS : e           # a name in the genitive: "Perus"
@category LIST : e           # noun phrases joined by [and] or [or]
@category NAME : e           # [bare] takes no article; [m], [f], [n] and [p] take that gender's
@category O : e              # an object: [acc], or after [an], [durch], [in], [von], [at] "am", ...
@category N : e -> t         # [m], [f], [n], [w] weak, [p] plural; [sg] any gender; [num] after a number
@category NS : e -> t        # a noun with an ending: [m] "Flusses", [n] "Landes", [p] "Ländern"
@category AP : e -> t        # an adjective: [e], [en]; in the plural [pl] weak, [ps] strong
@category REL : e -> t       # what follows a noun, with that noun's gender
@category WH : e -> t        # the set of "welche Länder", by case
@category WO : e -> t        # the same as an object: "durch welche Länder"
@category VSG, VPL : e -> e -> t  # a singular and a plural verb, by the object that it takes
@category LSG, LPL : e -> e -> t  # the same at the end of a clause, where a comma may follow
@category VP : e -> t        # [sg], [pl]: "grenzt an Peru"
@category VE : e -> t        # the same with the verb last: "an Peru grenzt"
@category GAP : e -> t       # a clause without its object: "fließt der Rhein"
@category GE : e -> t        # the same with the verb last: "der Rhein fließt"
@category PRED : e -> t      # what follows "ist"
@category H : e -> t         # what something has: [acc] after "hat", [dat] after "mit"
@category A : e -> e         # an attribute: [num], [list]; if an entity, [f], [sg], [p], [pd] dative
@category MASS : e -> e      # an attribute spoken of as a count: [acc] "Einwohner", [dat]
@category RATE : e -> e      # an attribute that is called high or low, and has no adjective
@category ADJ : e -> e       # the scale of a gradable adjective
@category OWNER : e          # [has] "hat Peru", [is] "ist Peru", [in] "leben in Peru", [at] "liegt Peru"
@category NUM : e            # [n] a number, with its unit if any; [to] the end of a range
@category ORD, UNIT, TEXT, TIMES : e
@category THAN : e           # a standard: [v] a value, [np] something to measure, [of] the thing itself
@category ALSO, NOR : e      # "als auch an Peru", "noch an Peru"
@category DEG : e -> t       # a condition on a number: [c] "über 5", [eq] "5"
@category BOUND : e -> t     # "von über 5"
@category QT : e -> t        # how many of a noun, by case: "über 5", "die meisten"
@category CMP : e -> e -> t  # "mehr", "kleiner", of numbers
@category SUP : e -> t       # [adj] in any form, [am] after "am"; of a value: [acc], [dat]
@category BETTER : e -> t    # a comparative that chooses: [is] "größer", [has] "mehr Einwohner"
@category DIFF, RATIO : e -> e -> e  # "viel länger", "mal größer"
@category BY : e -> e        # "nach Fläche"
@category WORD : t           # one that only marks a construction

@start Q, S[q]
@coordinate VP[X], VE[X], PRED, H[X], REL[X], DEG[X]
@coordinate N[p] : sum

# Verbs go second, first or last.
@rule second VSG[X] => VP[sg]/O[X] : λr. r
@rule second VPL[X] => VP[pl]/O[X] : λr. r
@rule last   LSG[X] => VE[sg]\O[X] : λr. r
@rule last   LPL[X] => VE[pl]\O[X] : λr. r
@rule first  VSG[X] => GAP[X]/NP[nom] : λr s y. such(s, r(y))
@rule first  VPL[X] => GAP[X]/NP[nop] : λr s y. such(s, r(y))
@rule last   LSG[X] => GE[X]\NP[nom] : λr s y. r(y, s)
@rule last   LPL[X] => GE[X]\NP[nop] : λr s y. r(y, s)
@rule yesno  GAP[X] => S[q]/O[X] : λp. p
@rule object NP[acc] => O[acc] : λy. y
@rule object WH[acc] => WO[acc] : λn. n
@rule of     NP[gen] => O[von] : λy. y

# Questions. With the verb last, they follow "Sag mir".
@rule wh  WH[nom] => Q/VP[sg] : λn p. the(λx. n(x) ∧ p(x))
@rule wh  WH[nop] => Q/VP[pl] : λn p. the(λx. n(x) ∧ p(x))
@rule wh  WO[X] => Q/GAP[X] : λn p. the(λx. n(x) ∧ p(x)) {-0.1}
@rule wh  WO[X] => Q/GE[X] : λn p. the(λx. n(x) ∧ p(x)) {-1}
@rule wh  WH[X] => Q/VE : λn p. the(λx. n(x) ∧ p(x)) {-1}
@rule lax WH[X] => Q/VP : λn p. the(λx. n(x) ∧ p(x)) {-4}
@rule lax WH[X] => Q : λn. the(n) {-3}

# Fragments, statements to be checked, and question words that stay in place.
@rule frag  NP => Q : λy. y {-1}
@rule lax   VP[X] => S[v]\NP : λp y. such(y, p) {-1}
@rule lax   GAP[X] => S[v]\O[X] : λp. p {-2}
@rule check S[v] => S[q] : λp. p {-2}
@rule echo  S[v] => Q : λp. asked(p) {-1}
@rule frag  MASS => Q/O[von] : λf y. f(y) {-2}
@rule frag  MASS => Q/O[in] : λf y. f(y) {-2}

# Names.
<entity> => NAME[bare] : λv. v
@rule name NAME[bare] => NP[nom] : λv. v
@rule name NAME[bare] => NP[acc] : λv. v
@rule name NAME[bare] => NP[dat] : λv. v
@rule lax  NAME => NP[name] : λv. v {-1}
@rule lax  NAME => O[von] : λv. v {-2.5}
@rule lax  NP[X] => NP : λy. y {-3}
@rule list NP[nom] => NP[nop]/LIST[and] : λa b. both(a, b) {-1.5}
@rule list NP[nom] => LIST[and]/LIST[and] : λa b. both(a, b) {-1.5}
@rule list NP[nom] => LIST[or]/LIST[or] : λa b. either(a, b) {-1.5}
@rule lax  LIST => NP : λy. y {-0.5}
@rule poss POSS => O[von] : λy. y
@rule poss POSS => NP/A : λy f. select(y, f) {1}
@rule poss POSS => NP/N : λy n. any(λx. n(x) ∧ belongs(x, y))
@rule poss POSS => N[p]/A[p] : λy f x. x = f(y) {0.8}
@rule lax  NAME => NP[nom]/A : λy f. select(y, f) {-2}
<name> => TEXT : λv. v
<text> => TEXT : λv. v

# Nouns without an article, and what follows a noun.
@rule bare N[p] => NP[nop] : λn. some(n)
@rule bare N[p] => NP[acc] : λn. some(n)
@rule bare NS[p] => NP[dat] : λn. some(n)
@rule bare AP[ps] => NP[acc]/N[p] : λa n. some(λx. n(x) ∧ a(x))
@rule lax  N[num] => NP : λn. some(n) {-0.3}
@rule lax  N[sg] => NP : λn. any(n) {-1}
@rule mod  REL[X] => N[X]\N[X] : λp n x. n(x) ∧ p(x)
@rule mod  REL[X] => NS[X]\NS[X] : λp n x. n(x) ∧ p(x)
@rule in   O[in] => REL[X] : λy x. belongs(x, y)
@rule of   O[von] => REL[X] : λy x. belongs(x, y) {-0.2}
@rule in   O[in] => VP[X]\VP[X] : λy p x. p(x) ∧ belongs(x, y) {-0.5}
@rule in   O[in] => H[X]/H[X] : λy p x. p(x) ∧ belongs(x, y) {-1}
@rule in   O[in] => PRED/PRED : λy p x. p(x) ∧ belongs(x, y) {-1}
@rule in   O[in] => Q/Q : λy q. among(λx. belongs(x, y), q) {-1}
@rule lax  PRED => REL[X] : λp. p {-2}

# Attributes.
@rule role A[f] => N[f]/O[von] : λf y x. x = f(y) {1.5}
@rule role A[sg] => N[sg]/O[von] : λf y x. x = f(y) {1.5}
@rule role A[p] => N[p]/O[von] : λf y x. x = f(y) {1.5}
@rule role A[pd] => NS[p]/O[von] : λf y x. x = f(y) {1.5}
@rule lax  A[num] => NP/O[von] : λf y. f(y) {-1}
@rule lax  A[num] => NP/O[in] : λf y. f(y) {-3.5}
@rule lax  A[list] => NP/O[von] : λf y. select(y, f) {-1}
@rule list A => A[list]/A[list] : λf g x. row(f(x), g(x)) {-1}
@rule lax  A[p] => H[acc] : λf x. ∃y. y = f(x) {-2}
@rule lax  A[num] => H[X]/DEG : λf d x. d(f(x)) {-1}
@rule lax  A[num] => H[X]/BOUND : λf d x. d(f(x)) {-1}
@rule lax  A[sg] => H[X]/NAME : λf y x. f(x) = y {0.5}
@rule lax  A[num] => H[X]/TEXT : λf s x. f(x) = s {-1}

# Numbers and degrees.
<number> => NUM[n] : λv. v
<ordinal> => ORD : λv. v
@rule unit  UNIT[n] => NUM[n]\NUM[n] : λu v. measure(v, u)
@rule deg   NUM[n] => DEG[eq] : λk v. v = k {-0.5}
@rule deg   CMP => DEG[c]/THAN[v] : λc. c
@rule lax   CMP => DEG[c]/THAN[np] : λc. c
@rule deg   DEG => QT[X] : λd. d
@rule count QT[acc] => NP[acc]/N[p] : λd n. counted(n, d)
@rule count QT[acc] => NP[nop]/N[p] : λd n. counted(n, d)
@rule count QT[dat] => NP[dat]/NS[p] : λd n. counted(n, d)
@rule lax   DEG => NP/N[sg] : λd n. counted(n, d)
@rule has   QT[X] => H[X]/MASS[X] : λd f x. d(f(x))
@rule has   QT[acc] => H[acc]/A[p] : λd f x. d(count(λy. y = f(x)))
@rule has   QT[dat] => H[dat]/A[pd] : λd f x. d(count(λy. y = f(x)))
@rule lax   DEG => H[X]/A[sg] : λd f x. d(count(λy. y = f(x))) {-1}
@rule lax   H[X] => H : λh. h {-3}
@rule lax   DEG => REL[X]/MASS : λd f x. d(f(x)) {-1}
@rule pred  DEG => PRED/ADJ : λd f x. d(f(x))
@rule pred  DEG[c] => PRED : λd. d
@rule size  DEG[c] => PRED : λd x. d(size(x)) {-1.5}
@rule size  DEG[c] => H[X] : λd x. d(size(x)) {-2.5}
@rule lax   UNIT[n] => Q\Q : λu q. convert(q, u) {-2}

# Superlatives. In the plural and with no number, they put the answer in order. A number before
# one in the singular is a rank: "die 3. größte Stadt".
@rule top   NUM[n] => AP[pl]/AP[en] : λk a x. a(x) ∧ first(k)
@rule count NUM[n] => AP[pl] : λk x. first(k)
@rule lax   NUM[n] => N[num]/N[p] : λk n x. n(x) ∧ first(k) {-1}
@rule lax   NUM[n] => (N[num]/N[p])/SUP[adj] : λk s n x. n(x) ∧ s(x) ∧ first(k)
@rule nth   NUM[n] => (N[sg]/N[sg])/SUP[adj] : λk s n x. n(x) ∧ s(x) ∧ nth(k)
@rule nth   ORD => SUP[X]/SUP[X] : λk s x. s(x) ∧ nth(k)
@rule lax   SUP[adj] => N[sg]/N[sg] : λs n x. n(x) ∧ s(x)
@rule lax   SUP[adj] => N[num]/N[num] : λs n x. n(x) ∧ s(x)
@rule lax   SUP[adj] => N[p]/N[p] : λs n x. n(x) ∧ s(x) ∧ several {-1}
@rule part  SUP[adj] => N[sg]/O[part] : λs y x. x = y ∧ s(x)
@rule lax   SUP[adj] => A[X]/A[X] : λs f y. the(λx. x = f(y) ∧ s(x)) {-0.5}
@rule lax   SUP[X] => H/A[num] : λs f x. s(f(x)) {-2}
@rule by    BY => REL[X] : λf x. by(f(x))
@rule by    BY => SUP[X]/SUP[X] : λf s x. s(x) ∧ by(f(x))
@rule by    BY => PRED/PRED : λf p x. p(x) ∧ by(f(x))
@rule by    BY => BETTER[X]/BETTER[X] : λf s x. s(x) ∧ by(f(x))
@rule by    BY => Q\Q : λf q. among(λx. by(f(x)), q) {-1}
@rule by    BY => Q/Q : λf q. among(λx. by(f(x)), q) {-1}
