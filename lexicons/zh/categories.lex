# The categories and rules of Chinese questions. Nothing here knows a domain.
# A question word stays in place as `which`, and takes scope where its clause is `asked`.

@slashes *

@category S : t                 # [v] a clause, [q] one that asks yes or no
@category Q : e                 # a whole question; its values are the answer
@category REST : e              # a question that lacks its noun: 最大的是哪个
@category NP : e                # [and] a list, [all] after 各, [role] 中国的首都, [wh] 哪个州, [d] others
@category NAME : e
@category OWN : e               # an owner or a place before its noun: 中国的, 在中国
@category PART : e              # 这些国家中
@category WITH : e              # 与中国
@category BUT : e               # what 除了 leaves out
@category ALT : e               # the options that follow a choice
@category N : e -> t
@category P : e -> t            # a predicate: [v] of a verb, [has] 人口最多, [adj] 最大
@category TV : e -> e -> t      # a verb, with its object first; [of] takes no subject gap
@category MUTUAL : e -> e -> t  # 接壤, after 与
@category R : e -> e -> t       # a noun that awaits its owner: 邻国, 流经的国家
@category DET : (e -> t) -> e   # 哪些, 每个, 三个
@category A : e -> e            # an attribute: [num], [ent] if an entity, [list], [sum]
@category HOW : e -> e          # asks for a value: 多长, 多少人; [size] if it names no attribute
@category MASS : e -> e         # an attribute spoken of as a count: 人
@category VALUE : e -> e        # asks for a value as it is, or in a unit: 多少, 多少公里
@category NUM : e               # [n] a number, [u] with a unit, [cl] with a measure word, [to]
@category UNIT, TEXT : e
@category DEG : e -> t          # a condition on a number: [c] 超过5, [eq] 5
@category CHOICE : e -> t       # 更大, in a choice
@category SELF : e -> e -> t    # said of a thing and its owner: 是其最大的城市
@category TOP : e -> t          # its superlative
@category SPELT : e -> t        # 以M开头
@category BY : e -> e           # 按人口
@category ORDER : t             # 从大到小
@category CL, IT, END, AMID, EDGE, GAP, TIMES : t   # words that only mark a construction

# A test of some measure, such as 最多. The measure comes first, then what is measured.
@category V : (e -> e) -> e -> t
# 最, 第二, 比中国. It takes a direction, which picks the first of two claims or the second.
@category GRADE : (t -> t -> t) -> (e -> e) -> e -> t
# An adjective awaits its grade. ADJ has a measure of its own (长); DIM has none, and is [cnt] 多 or [deg] 高.
@category ADJ : ((t -> t -> t) -> (e -> e) -> e -> t) -> e -> t
@category DIM : ((t -> t -> t) -> (e -> e) -> e -> t) -> (e -> e) -> e -> t

@let E = NP[d]
@let MOD = N/N

@start Q, S[q]
@coordinate P, DEG, V
@coordinate N : sum

# Clauses, and what asks.
@rule subj  NP => S[v]/P : λy p. such(y, p)
@rule subj  OWN => S[v]/P[has] : λy p. such(y, p) {-0.3}
@rule subj  NP => S[v]/V : λy v. such(y, v(λx. x)) {-2}
@rule ask   S[v] => Q : λp. asked(p)
@rule check S[v] => S[q] : λp. p {-1.5}
@rule frag  NP => Q : λy. y {-1.5}
@rule frag  NP[wh] => Q : λy. asked(such(y, λx. true)) {-0.5}
@rule ask   HOW => Q\OWN : λf y. f(y)
@rule ask   VALUE => Q\NP : λu y. u(y)
@rule topic PART => Q/Q : λy q. among(λx. x = y, q) {-1}
@rule topic NP[name] => Q/Q : λy q. among(λx. belongs(x, y), q) {-3}
@rule topic NP[d] => Q/REST : λy q. among(λx. x = y, q) {-2}
@rule ask   REST => Q : λq. q

# Names, and lists of them.
<entity> => NAME : λv. v
<name> => TEXT : λv. v
<text> => TEXT : λv. v
@rule name NAME => NP[name] : λv. v
@rule list NP[name] => NP[and]/NP[and] : λa b. both(a, b) {-0.7}
@rule list NP[name] => NP[or]/NP[or] : λa b. either(a, b) {-0.7}
@rule list NP[name] => NP[and]/NP[name] : λa b. both(a, b) {-3.5}
@rule within NAME => NAME/NAME : λz y. the(λx. x = y ∧ belongs(x, z)) {-2}

# Nouns, owners and modifiers.
@rule bare  N => E : λn. any(n)
@rule det   DET[X] => NP[X]/N : λd. d
@rule det   DET[X] => (NP[X]\OWN)/R : λd r y. d(r(y))
@rule own   NP[X] => OWN[X] : λy. y {-0.4}
@rule own   OWN => N/R : λy r. r(y)
@rule owned N => R[of] : λn y x. n(x) ∧ belongs(x, y)
@rule role  A[ent] => R[role] : λf y x. x = f(y) {1}
@rule role  A[ent] => NP[role]\OWN : λf y. select(y, f) {1.2}
@rule mod   MOD => DET[X]/DET[X] : λm d n. d(m(n)) {-0.7}
@rule mod   MOD => R[X]/R[X] : λm r y. m(r(y))
@rule mod   P[adj] => MOD : λp n x. n(x) ∧ p(x) {-0.2}
@rule mod   P[has] => MOD : λp n x. n(x) ∧ p(x) {-1.5}
@rule mod   PART => MOD : λy n x. n(x) ∧ x = y {-0.3}
@rule gap   TV[v] => R[gap]/N : λr n y x. n(x) ∧ such(y, r(x)) {-1.5}
@rule gap   MUTUAL => R[gap]/N : λr n y x. n(x) ∧ r(y, x) {-0.5}

# Verbs.
@rule verb TV => P[v]/NP : λr. r
@rule verb MUTUAL => P[v]\WITH : λr. r
@rule verb MUTUAL => P[v]/NP : λr. r {-0.3}
@rule name SPELT => P[v] : λp. p

# Attributes.
@rule attr A[num] => E\OWN : λf y. select(y, f)
@rule attr A[list] => NP[list]\OWN : λf y. select(y, f)
@rule attr A[sum] => E\OWN : λf y. f(y)
@rule attr A[sum] => E\OWN[all] : λf y. f(y) {2}
@rule list A => A[list]/A[list] : λf g x. row(f(x), g(x)) {-1}
@rule has  A[num] => P[has]/V : λf v. v(f)
@rule has  A[ent] => P[has]/P : λf p x. such(f(x), p) {-0.3}
@rule has  A[ent] => P[has]/SELF : λf r x. r(x, f(x)) {3}
@rule has  R => P[has]/V[cnt] : λr v. v(λy. count(r(y)))

# Numbers.
<number> => NUM[n] : λv. v
@rule unit  UNIT => NUM[u]\NUM[n] : λu v. measure(v, u) {0.5}
@rule unit  CL => NUM[cl]\NUM[n] : λc k. k
@rule deg   NUM => DEG[eq] : λk v. v = k {-0.7}
@rule deg   DEG[c] => V[cnt] : λd f x. d(f(x))
@rule size  DEG[c] => P[adj] : λd x. d(size(x)) {-2}
@rule count DEG => DET[d] : λd n. counted(n, d) {-0.3}
@rule count NUM[cl] => MOD : λk n x. n(x) ∧ first(k) {-1.3}
@rule mod   DEG[c] => MOD/MASS : λd f n x. n(x) ∧ d(f(x)) {-1}
@rule mass  DEG => P[has]/MASS : λd f x. d(f(x))

# Grades. With none, an adjective chooses: 中国和印度哪个大.
@rule grade ADJ => P[adj]\GRADE : λa. a
@rule grade DIM[X] => V[X]\GRADE : λa. a
@rule adj   A[num] => ADJ/DIM : λf a g. a(g, f) {-0.2}
@rule adj   R => ADJ/DIM[cnt] : λr a g. a(g, λy. count(r(y))) {-0.5}
@rule adj   DIM[cnt] => ADJ/MASS : λa f g. a(g, f)
@rule pick  ADJ => CHOICE : λa. a(λd f x. d(greatest(f(x)), least(f(x))))
@rule pick  CHOICE => (Q\NP[and])\IT : λp i y. the(λx. x = y ∧ p(x))
@rule by    BY => MOD : λf n x. n(x) ∧ by(f(x)) {-0.5}
@rule by    BY => Q/Q : λf q. among(λx. by(f(x)), q) {-0.5}
@rule by    BY => Q\Q : λf q. among(λx. by(f(x)), q) {-1}
@rule by    BY => P[v]/P : λf p x. p(x) ∧ by(f(x)) {-0.5}
