# English for users' own tables: the function words, and what analysts say besides.
# Content words come from the schema as slots, through the first five templates. An `any_...`
# constant is whichever column the concept of that name in columns.toml finds.

@include "function.lex"
@include "analysis.lex"
@include "concepts.lex"

@template table(p) => N[sg] : p
@template table(p) => N[pl] : p
@template column_noun(p) => N[sg] : p {-0.5}
@template column_noun(p) => N[pl] : p {-0.5}
@template column(f) => A[num] : f
@template number_column(f) => A[num] : f
@template number_column(f) => MASS : f {-0.3}
@template number_column(f) => ADJ : f {-1}
@template link(f) => A[sg] : f {-0.3}
@template link(f) => N[sg] : λx. ∃y. x = f(y) {-0.5}
@template link(f) => N[pl] : λx. ∃y. x = f(y) {-0.5}
# The verbs of vocabulary.toml. They may also be passed over.
@template light_verb() => VP/PRED : λp. p {-0.5}
@template light_verb() => PRED : λx. ∃y. belongs(y, x) {-2.5}

<cell> => NAME[any] : λv. v
<date> => NUM[n] : λv. v {0.5}

# Words that say only that things are connected. The schema says how.
@skip the | a | an | all | any | some | each | every | both | either | and | also | too | as well | there
@skip is | are | was | were | be | been | being | 's | do | does | did | has | have | had | having
@skip can | will | would | could | may | should | ever | already | still | got | get | gets
@skip of | in | on | at | for | from | to | by | with | as | under | into | within | about | through | up
@skip during | across | among | along | together | via | when | where | if | while | but
@skip that | which | who | whom | whose | what | how | it | its | they | them | their | these | those | this
@skip he | she | him | his | her | we | us | our | you | i | me | my | such | one | ones
@skip corresponding | respective | associated | related | called | named | titled | entitled | like
@skip different | distinct | unique | various | possible | existing | individual | certain | specific
@skip record[s] | recorded | on (record | file) | row[s] | entr(y|ies) | [in] (the | this | our) (database | table | system | data | file | sheet)
@skip data | value[s] | list | result[s] | total | overall | in total | altogether
@skip kind[s] of | type[s] of | at least (one | once | 1) | one or more | only | just | so far | of all time
@skip $ | € | £ | dollar[s] | euro[s] | usd | \#
% | percent => NUM[n]\NUM[n] : λk. k
@skip alongside | yet | very | goes | account[s] for | became | become[s] | against | done | [in | from] the table | table
@skip currently | now | anything | something | everything | lifetime | to date | all time | [a] single
@skip on hand | (is | are) left | (him | her) or (her | him) | his or her | (he | she) or (she | he) | each one
@skip [in] (the | our) (catalog | catalogue | store | shop | company | business | collection) | team | out
@skip look[s] after | (bring[s] | brought | come[s] | came) in | (take[s] | took) home | here

@rule link NP => PRED : λy x. belongs(x, y) {-0.7}
@rule has H[d] => PRED : λh. h {-0.3}
@rule verb VP => PRED : λp. p {-1}
@rule where PRED => Q\Q : λp q. among(p, q) {-1.5}
@rule where PRED => Q/Q : λp q. among(p, q) {-1.5}
@rule named NAME[any] => N\N : λy n x. n(x) ∧ x = y {-1}
@rule cmpd NAME[any] => N[sg]/N[sg] : λy n x. n(x) ∧ belongs(x, y) {-0.7}
@rule cmpd NAME[any] => A[X]/A[X] : λy f x. f(the(λz. z = x ∧ belongs(z, y))) {-2.5}
@rule noun NAME[any] => N[pl] : λy x. x = y {-1.5}
@rule cmpd N[sg] => N[X]/N[X] : λm n x. n(x) ∧ belongs(x, some(m)) {-1.5}
@rule cmpd N[sg] => A[num]/A[num] : λm f x. f(the(λy. m(y) ∧ belongs(y, x))) {-1}
@rule cell N => A[sg] : λn x. the(λy. n(y) ∧ belongs(y, x)) {-2}
@rule amount N[sg] => A[num] : λn x. any_revenue(the(λy. n(y) ∧ belongs(y, x))) {-3}
@rule key NUM[n] => N[sg]\N[sg] : λk n x. n(x) ∧ any_id(x) = k {-1}
named | called | titled | entitled | of | 's name is => (N[X]\N[X])/NAME : λy n x. n(x) ∧ x = y {-0.5}
@rule owned N => PRED/H : λn h x. belongs(x, some(λy. n(y) ∧ h(y))) {-2}

# A column with nothing that it is of.
@rule all A[num] => E : λf. f(some(λx. true)) {-1}
@rule all A[list] => Q : λf. select(some(λx. true), f) {-1}
@rule all A[sg] => Q : λf. f(some(λx. true)) {-2}
@rule attr A[num] => E/PRED : λf p. f(some(p)) {-1}
@rule attr A[list] => Q/PRED : λf p. select(some(p), f) {-1}
@rule attr A => Q\NP : λf y. select(y, f) {-1.5}
@rule ask ASK => Q/Q : λa q. q {-0.5}
what | which | who [is | are | was | were] | (what | which) (was | were) | report | output | select | obtain | retrieve
    | fetch | extract | state | count | compare | determine | see | view | describe | tell us | show us => ASK : true {-0.3}
all [the] (information | info | details | data | columns | fields) | everything | information | info
    | (full | complete) details => A[num] : λx. everything(x)

# The past says no more than the present.
was | were | (has | have | had) been => @copula() {-0.3}
had => VP/^NP : λy x. belongs(x, y)
had => VP/H : λh. h
did | will => (S[q]/^VP)/NP : λy p. such(y, p)
is | are | was | were | has | have | do | does | did => (S[q]/PRED)/NP : λy p. such(y, p) {-1.5}
(was | were) there => S[q]/NP : λy. such(y, λx. true)
not | n't | never | without | no | lacking | lack[s] | missing | cannot | dont | doesnt | didnt | havent | hasnt
    | except [for] | excluding | other than | outside [of] | but not | neither | yet to => PRED/PRED : λp x. ¬p(x) {-0.3}
non => (N[X]/N[X])/NAME : λy n x. n(x) ∧ ¬belongs(x, y)
(ca | wo) n't => PRED/PRED : λp x. ¬p(x)

# Conditions on a column.
@rule deg TEXT => DEG[eq] : λs v. v = s {-0.5}
@rule has A[num] => H[d]\DEG[eq] : λf d x. d(f(x)) {-0.7}
@rule has A[num] => H[d]\DEG[c] : λf d x. d(f(x)) {-1}
@rule has A[sg] => H[d]\NAME : λf y x. f(x) = y {-0.7}
@rule date DEG => PRED : λd x. d(any_date(x)) {-1}
@rule date DEG[eq] => N[X]/N[X] : λd n x. n(x) ∧ d(any_date(x)) {-2}
not | n't | other than | different (from | than) | not equal to | != | except => DEG[X]/DEG[X] : λd v. ¬d(v)
neither => (DEG[c]/DEG[nor])/DEG : λd e v. ¬d(v) ∧ ¬e(v)
nor => DEG[nor]/DEG : λd. d
equal[s] [to] | = | exactly => DEG[eq]/DEG[eq] : λd. d
(greater | more | higher | larger | bigger) than or equal to | equal to or (greater | more | higher | larger | bigger) than
    | (not | no) (less | lower | smaller | below | under) [than] | (on | in) or after | since | from | starting [from | in]
    | no earlier than | at or above => DEG[c]/NUM[n] : λk v. v ≥ k
(less | lower | smaller | fewer) than or equal to | equal to or (less | lower | smaller) than
    | (not | no) (higher | greater | larger | bigger | above | over | exceeding | later) [than] | (on | in) or before
    | until | till | through | at or below | within => DEG[c]/NUM[n] : λk v. v ≤ k
after | exceed[s] | exceeded | beyond => DEG[c]/NUM[n] : λk v. v > k
before | prior to => DEG[c]/NUM[n] : λk v. v < k
later | longer | newer => CMP : λs v. v > s
earlier | shorter => CMP : λs v. v < s
or (later | after | larger | longer | bigger) | onward[s] | and (later | after) => DEG[c]\NUM[n] : λk v. v ≥ k
or (earlier | before | smaller | shorter) | and (earlier | before) => DEG[c]\NUM[n] : λk v. v ≤ k
in the range [of] | rang(e|es|ing) (from | between) => (DEG[c]/NUM[to])/NUM[n] : λa b v. between(v, a, b)
through | until | till => NUM[to]/NUM[n] : λk. k
[the] year => NUM[n]/NUM[n] : λk. k {-0.5}
[the] (average | mean) => NUM[n] : alike {-0.5}
over | above | exceed[s] | exceeding | after => DEG[c]/NP : λy v. v > y {-0.5}
under | below | before => DEG[c]/NP : λy v. v < y {-0.5}
@rule deg NP[d] => DEG[eq] : λy v. v = y {-2.5}
whose | where | with => (PRED/DEG)/A[num] : λf d x. d(f(x)) {-0.3}
a | an => NUM[n]/UNIT : λu. measure(1, u)
1940 (s | 's) => DEG[eq] : λv. between(v, 1940, 1949) {2}
1950 (s | 's) => DEG[eq] : λv. between(v, 1950, 1959) {2}
1960 (s | 's) => DEG[eq] : λv. between(v, 1960, 1969) {2}
1970 (s | 's) => DEG[eq] : λv. between(v, 1970, 1979) {2}
1980 (s | 's) => DEG[eq] : λv. between(v, 1980, 1989) {2}
1990 (s | 's) => DEG[eq] : λv. between(v, 1990, 1999) {2}
2000 (s | 's) => DEG[eq] : λv. between(v, 2000, 2009) {2}
2010 (s | 's) => DEG[eq] : λv. between(v, 2010, 2019) {2}
2020 (s | 's) => DEG[eq] : λv. between(v, 2020, 2029) {2}
2030 (s | 's) => DEG[eq] : λv. between(v, 2030, 2039) {2}
nothing | nobody | no one | empty => PRED : λx. ¬∃y. belongs(y, x) {-1}
positive => DEG[c] : λv. v > 0
negative => DEG[c] : λv. v < 0

contain[s] | containing | include[s] | including | mention[s] | mentioning | like | matching | match[es]
    | [has | have | having | with] [the | a] (substring | word | letter | string | text | phrase | character)
    => DEG[c]/TEXT : λs v. contains(v, s)
(start[s] | begin[s] | starting | beginning) with | prefix => DEG[c]/TEXT : λs v. starts_with(v, s)
(end[s] | ending) (with | in) | suffix => DEG[c]/TEXT : λs v. ends_with(v, s)
[the | a] (letter | word | substring | string | text | phrase | character) => TEXT/TEXT : λs. s
in [its | their | the | his | her] | as [a] substring [in | of] => (H[d]\TEXT)/A[num] : λf s x. contains(f(x), s) {-0.5}

@template lacking() => H[d]/A : λf x. ¬∃y. y = f(x)
@template lacking() => H[d]\A : λf x. ¬∃y. y = f(x)
missing | null | empty | blank | unknown | not (set | given | known | recorded | specified | filled in) | unspecified
    => @lacking()
not (null | empty | blank | missing) | non (null | empty) | known | filled in | on file | present
    => H[d]\A : λf x. ∃y. y = f(x)
@rule has A => PRED : λf x. ∃y. y = f(x) {-3}

# The units of kb/tables.pl.
ms | millisecond[s] => UNIT : millisecond
sec[s] | second[s] => UNIT : second
min[s] | minute[s] => UNIT : minute
hr[s] | hour[s] => UNIT : hour
byte[s] => UNIT : byte
kb | kilobyte[s] => UNIT : kilobyte
mb | megabyte[s] => UNIT : megabyte
gb | gigabyte[s] => UNIT : gigabyte
@rule size DEG => PRED : λd x. d(any_measured(x)) {-2}
