# English function words, for every knowledge base. They use only the operators of the logic and
# the generic constants `belongs`, `size` and `name`.

@include "templates.lex"
@include "degrees.lex"
@include "units.lex"

@skip please | pls | plz | kindly | thanks | thank you | hi | hey | hello | ok | okay | um
@skip (quick | one more) question | just curious | out of curiosity | by the way | excuse me
@skip exactly | actually | again | for me
@skip itself | themselves | roughly | approximately | precisely | then | so | now | anyway | cheers
@skip if (you can | possible | you would) | for my homework | (sorry | help) | real quick | (tell me | quick) this
@skip i (forget | forgot) | i (can | do) n't (remember | recall) | i (always | keep) forget[ting] | out of interest
@skip good (morning | afternoon | evening) | hi there | hey there | yo | btw | lol | for a (quiz | crossword)
@skip quick one | trivia [question] | pop quiz | question | if you do n't mind | thx | ty | many thanks
@skip officially | in fact | really | at the moment | at present | respectively | only the names | just the names
@skip [a] (different | new | another | separate | unrelated) (question | topic) | (switching | changing) (topic[s] | gears | [the] subject)
@skip on another note | something else | moving on | never mind | unrelated [but] | on a different (note | topic)
@skip here | help me out | in your (data | database) | (do | did) you know offhand

# Asking.
@template polite() => Q/Q : λq. q {-0.3}
@template polite() => S[q]/S[q] : λp. p {-0.3}
(what | which) (is | are | 's | 're) | whats => ASK : true
(give | show | tell | get | find) [me] | name | list | display | identify | return => ASK : true
[(give | show | get | make) [me]] [a | the] list of | enumerate | (would | do) you mind (listing | naming | giving me | showing me) | put | pull up | bring up | print | provide | write down | look up | calculate | compute
    => ASK : true
i (want | need | (would | 'd) like) [to (know | see)] | i (want | need | (would | 'd) like) a list of
    => ASK : true
(tell me | what can you tell me) about | do you know | remind me of => ASK : true {-0.5}
(can | could | would | will) you | (can | could | may) i (ask | know) | (tell | show | remind) me
    | do you [happen to] know | i (wonder | was wondering | am wondering | 'm wondering)
    | i (want | need | (would | 'd) (like | love)) to know | (can | could) anyone tell me | find out
    | (does | would) any(one | body) know | would you mind telling me | i 'm curious | check | remind me
    | help me (find | figure out) | confirm [that] | any chance you know
    | and | also | but | well | next | finally | oh | any idea | let me know | list | show
    => @polite()
(can | could | may) i (have | get | see) | give us | i 'm looking for | looking for | search [for] => ASK : true
state => ASK : true {-3}
if | whether | is it true that | is it (correct | the case) that | true or false => S[q]/S[v] : λp. p
right | correct | true or false | yes or no => S[q]\S[q] : λp. p {-0.5}

which | what => (Q/VP)/N : λn p. the(λx. n(x) ∧ p(x))
which | what => (Q/(S[q]/NP))/N : λn p. the(λx. n(x) ∧ p(x))
which | what => (Q/(S[v]/NP))/N : λn p. the(λx. n(x) ∧ p(x)) {-1}
which | what => (Q\(S[v]/NP))/N : λn p. the(λx. n(x) ∧ p(x))
which | what => (Q\NP[name])/N[sg] : λn y. the(λx. n(x) ∧ belongs(y, x)) {-2}
which [one] => (Q\NP[or])/VP : λp y. the(λx. x = y ∧ p(x))
which | what => ((Q\NP[or])/VP)/N : λn p y. the(λx. n(x) ∧ x = y ∧ p(x))
what => Q\(S[v]/NP) : λp. the(p) {-1.5}
what | which => (Q/BE)/NP : λy b. y {-0.5}
what does => (Q/MEAN)/NP[name] : λy m. name(y)
stand for => MEAN : true
which | what => (((Q\NP)\BE)/A)/N[poss] : λn f b y. the(λx. n(x) ∧ f(x) = y)
which | what => (((Q/SUP[deg])/BE)/A[num])/N[poss] : λn f b s. the(λx. n(x) ∧ s(f(x)))
(which | what) => (Q\Q)/N[sg] : λn q. among(n, q) {-1.5}
which | what => Q/N : λn. the(n) {-2}
which | what => ((Q/(S/PP[X]))\(PP[X]/NP))/N : λn m p. the(λx. n(x) ∧ p(m(x)))
which | what => ((Q/VP)/A)/N[poss] : λn f p. the(λx. n(x) ∧ p(f(x)))
which | what => ((Q/VP)/A)/N[pl] : λn f p. the(λx. n(x) ∧ p(f(x))) {-2}
which | what => (Q/OWNER)/A : λf y. select(y, f)
which [one] | what | who => Q/VP : λp. the(p) {-1}
what | who => Q/(S[q]/NP) : λp. the(p) {-1.5}
which [one | ones] | what => WH : true
(which | what) [one | ones] (of | among) => (Q/VP)/NP : λy p. the(λx. x = y ∧ p(x))
(which | what) [one | ones] (of | among) => (Q/(S[q]/NP))/NP : λy p. the(λx. x = y ∧ p(x))
of | among | amongst | out of | between => ((Q/VP)/WH)/NP : λy w p. the(λx. x = y ∧ p(x))
where (is | are | 's) | wheres | where (can | do | would) (i | you) find | locate
    | [what is | what 's] [the] location of => Q/NP : λy. the(λx. belongs(y, x))
where => (Q/BE)/NP : λy b. the(λx. belongs(y, x))
located | situated | found | called | named | (is | are) (that | it) => Q\Q : λq. q {-1}
(is | are | 's) what => Q\NP : λy. y {-1}
(is | are) where => Q\NP : λy. the(λx. belongs(y, x))
where do[es] => (Q/HAVE)/NP : λy h. the(λx. belongs(y, x))
location => A[pl] : λy. the(λx. belongs(y, x))

how many | what number of => (Q/VP)/N : λn p. count(λx. n(x) ∧ p(x))
how many | what number of => (Q/(S[q]/NP))/N : λn p. count(λx. n(x) ∧ p(x))
how many => (Q/(S[v]/NP))/N : λn p. count(λx. n(x) ∧ p(x)) {-1}
how many => (Q\(S[v]/NP))/N : λn p. count(λx. n(x) ∧ p(x))
how many => Q/N : λn. count(n) {-1}
how many => ((Q/(S/PP[X]))\(PP[X]/NP))/N : λn m p. count(λx. n(x) ∧ p(m(x)))
how many of => (Q/VP)/NP : λy p. count(λx. x = y ∧ p(x))
how many => (Q/OWNER)/MASS : λf y. f(y)
how many => (Q\OWNER)/MASS : λf y. f(y)
how (big | large | small | high | low | much) => (Q/NP)/BE : λb y. qua(y, λv. v > 0) {-1}
how many => (Q/OWNER)/A[pl] : λf y. count(λx. x = f(y))
how many => (Q/OWNER)/UNIT : λu y. convert(size(y), u)
how many => (((Q/NP)/BE)/ADJ)/UNIT : λu f b y. convert(f(y), u)
how much => (Q/OWNER)/A[num] : λf y. f(y)
how much => (Q/OWNER)/MASS : λf y. f(y)
how => ((Q/NP)/BE)/ADJ : λf b y. f(y)
how => (Q/OWNER)/ADJ : λf y. f(y) {-0.5}
how => ((Q\NP)\BE)/ADJ : λf b y. f(y)
whose => ((Q/NP)/BE)/A : λf b y. the(λx. f(x) = y)
in (which | what) => ((((Q\NP)\BE)\IT)\N[sg])/N : λc n a b y. the(λx. c(x) ∧ belongs(y, x) ∧ n(y))
(list | name | show) them | which ones | what are they => Q\Q : λq. q {-0.5}
how => ((Q/BE)/NP)/ADJ : λf y b. f(y)
how much => (((Q/PP[than])/NP)/BE)/GAP : λg b x y. g(y, x)
how many => ((((Q/PP[than])/NP)/BE)/GAP)/UNIT : λu g b x y. convert(g(y, x), u)
how many times => (((Q/PP[than])/NP)/BE)/RATIO : λg b x y. g(y, x)
by how many => ((((Q/PP[than])/GAP)/NP)/BE)/UNIT : λu b x g y. convert(g(y, x), u)
[by] how much => (((Q/PP[than])/GAP)/NP)/BE : λb x g y. g(y, x)
how many more => ((Q/PP[than])/OWNER)/MASS : λf x y. f(x) - f(y)
how many (fewer | less) => ((Q/PP[than])/OWNER)/MASS : λf x y. f(y) - f(x)
count | count up | [the] [total] (number | count) of | [a] count of => E/NP : λy. count(λx. x = y)
[total] (number | count) of => A[num]/N[pl] : λn y. count(λx. n(x) ∧ belongs(x, y)) {-0.5}
[total] number of => A[num]/MASS : λf. f {0.5}
number of => A[num]/A[pl] : λf y. count(λx. x = f(y)) {-0.5}
count => A[num]\N[sg] : λn y. count(λx. n(x) ∧ belongs(x, y)) {-0.5}

do | does | has | have => (OWNER/HAVE)/NP : λy h. y
have | has | contain | cover | span | got | hold | occupy | take up | measure | reach | stand
    | rise | go | run | stretch | extend | lie | flow => HAVE : true
have | has => OWNER\NP : λy. y {-1}
(is | are) [there] (in | at | on) | there (is | are) in | in | (is | are) => OWNER/NP : λy. y
(live | lives | reside | resides | stay | dwell | (is | are) living | living) (in | on) | inhabit[s]
    => OWNER/NP : λy. y
call => (OWNER/IT)/NP : λy i. y
home => IT : true

# Be, do, have and not.
@template copula() => VP/^PRED : λp x. such(x, p)
@template copula() => VP/^NP : λy x. x = y
@template copula() => (S[q]/^PRED)/NP : λy p. such(y, p)
@template copula() => (S[q]/^NP)/NP : λy z. such(y, λx. x = z)
@template copula() => (S[q]/PP[in])/NP : λy z. belongs(y, z)
@template copula() => VP/PP[in] : λz y. belongs(y, z) {-0.5}
@template copula() => (VP/NP[or])/SUP[cmp] : λs y x. x = y ∧ s(x)
@template copula() => (Q/SUP[cmp])/NP[or] : λy s. the(λx. x = y ∧ s(x))
@template copula() => (Q/NP)/NP[or] : λy z. the(λx. x = y ∧ x = z) {1}
@template copula() => (Q/PRED)/NP[or] : λy p. the(λx. x = y ∧ p(x)) {1}
@template copula() => VP/SUP[cmp] : λs. s {-1}
@template copula() => VP/NUM[n] : λk v. v = k
@template copula() => BE : true
is | are | 's | 're | be | (serve[s] | act[s] | count[s] | rank[s]) as | would be => @copula()
come[s] [in] | rank[s] | (is | are) ranked => VP/PRED : λp. p {-0.5}
(would | can | will | do | could | might) (i | you | one | we) (find | see)
    => (S[q]/^PP[in])/NP : λy z. belongs(y, z)
is => ((S[q]/N[sg])/IT)/NP[name] : λy a n. ∃x. n(x) ∧ name(x) = name(y) {-6}
a | an => IT : true
can be => VP/^PRED : λp. p
can (i | you | one) (find | see) => VP/PP[in] : λz y. belongs(y, z)
has | have => (S[q]/^VP)/NP : λy p. such(y, p) {-1.5}
(is | are) (not | n't) | isnt | arent => VP/^PRED : λp x. such(x, λy. ¬p(y))
(is | are) (not | n't) | isnt | arent => VP/^NP : λz x. such(x, λy. ¬(y = z))
are there | is there | there (are | is) | exist[s] => VP : λx. true
are there | is there | there (are | is) | exist[s] => VP/MOD : λm. m(λx. true)
are there | is there => S[q]/NP : λy. such(y, λx. true)
do | does | can => (S[q]/^VP)/NP : λy p. such(y, p)
do | does | can | also => VP/^VP : λp. p {-0.5}
do | does => AUX : true
do | does => (Q/VP)/NP[or] : λy p. the(λx. x = y ∧ p(x)) {1}
(do | does) n't | dont | doesnt => (S[q]/VP)/NP : λy p. such(y, p) {-1}
(is | are) n't | isnt | arent => (S[q]/PRED)/NP : λy p. such(y, p) {-1}
(is | are) n't | isnt | arent => (S[q]/NP)/NP : λy z. such(y, λx. x = z) {-1}
both | all | partly | directly => VP/^VP : λp. p {-0.5}
also | both | all | partly | partially | at least partly | in part | directly => PRED/^PRED : λp. p {-0.5}
(do | does) (not | n't) | dont | doesnt | never | not | fail[s] to
    => VP/^VP : λp x. such(x, λy. ¬p(y))
not => PRED/^PRED : λp x. ¬p(x)
but not => (VP\VP)/PRED : λq p x. p(x) ∧ ¬q(x)

have | has | [have | has] got | contain[s] | include[s] | hold[s] | boast[s]
    => VP/^NP : λy x. such(x, λz. belongs(contrast(y), z))
have | has | [have | has] got | cover[s] | contain[s] | hold[s] | span[s] | reach[es] | measure[s] => VP/H : λh x. such(x, h)
have | has | cover[s] | contain[s] | hold[s] => (VP/NP[or])/H[cmp] : λh y x. x = y ∧ h(x)
with | having | containing | home to => @preposition(λx y. belongs(contrast(y), x))
with | having | home to | covering | containing => PRED/H : λh. h
of => MOD/H : λh n x. n(x) ∧ h(x) {-0.5}
without | lacking => @preposition(λx y. ¬belongs(y, x))
without | lacking => PRED/H : λh x. ¬h(x)
lack[s] => @verb(λx y. ¬belongs(y, x))
lack[s] => VP/H : λh x. ¬h(x)
it | them => (H[d]\NP)\(PRED/NP) : λr y x. r(x, y)
as [its | their | a | the] | for (its | their | a) => (H[d]\NP)/A : λf y x. f(x) = y
no => H[d]/A : λf x. ¬∃y. y = f(x)
any | a | an | some => H[d]/A : λf x. ∃y. y = f(x) {-1}
a | an | the => H[X]/H[X] : λh. h
of => (H[d]\A[sg])/NP[name] : λy f x. f(x) = y {1}
of | (that | which) (is | are) => DEG[X]/DEG[X] : λd. d

# Determiners.
the => E/^N[sg] : λn. the(n)
the => E/^N[pl] : λn. any(n)
the => E/N[num] : λn. any(n)
the => (E/^PP[of])/A[num] : λf y. f(y)
the => (E/^PP[of])/A[list] : λf y. select(y, f)
the => NP[name]/NAME[the] : λv. v
the => NP[name]/NAME[art] : λv. v
the => NP[name]/NAME[full] : λv. v
the => NP[name]/NAME[any] : λv. v {-2}
the => THE : true
the => (E/A[num])/(E/A[num]) : λm. m
of => NAME[of]/NAME : λv. v
a | an => E/TEXT : λs. some(λx. name(x) = s) {-2.5}
a | an | some => E/^N : λn. some(n)
any => E/N : λn. any(n)
those => E/N[pl] : λn. any(n)
no | zero => E/N : λn. no(n)
every | all [of] [the] | each => E/N : λn. every(n)
all [of] [the] => E/N : λn. any(n) {-1}
each | every => NP[each]/N : λn. each(n) {0.5}
each of [the] => NP[each]/N : λn. each(n)
each of => NP[each]/NP[d] : λy. each(λx. x = y) {-0.5}
each of => NP[each]/NP[and] : λy. each(λx. x = y) {-0.5}
(any | one | some | either) of => E/NP : λy. any(λx. x = y)
(all | both) of => E/NP : λy. every(λx. x = y) {-0.5}
none of => E/NP : λy. no(λx. x = y)
others => N[pl] : λx. entity(x) ∧ other
other => E\DEG : λd. counted(λx. entity(x) ∧ other, d) {-1}
another => E/N[sg] : λn. some(λx. n(x) ∧ other)
only | sole | one => N[sg]/N[sg] : λn x. n(x) ∧ first(1) {-0.5}
only | just | nothing but | no one but => E/NP : λy. only(y) {-0.5}
only | just => (VP/NP)/(VP/NP) : λr y. r(only(y))
only | just => (VP/H)/(VP/H) : λr. r {-0.5}
other => PREMOD : λn x. n(x) ∧ other
different | distinct | single | individual => PREMOD : λn. n
[the] same => (E/PP[as])/N[sg] : λn y. the(λx. n(x) ∧ belongs(y, x))
[the] same => (H[d]/PP[as])/A : λf y x. f(x) = f(y) ∧ x ≠ y
as => PP[as]/NP : λy. y
[the] name[s] of => E/NP : λy. y
name[s] => A[name] : λx. x

# Possessives and relative clauses.
's => (E/A)\NP : λy f. select(y, f) {1}
's => (E/N)\NP : λy n. any(λx. n(x) ∧ belongs(x, y))
's => (N[pl]/A[pl])\NP : λy f x. x = f(y) {0.8}
's => (PRED/SUP[adj])\NP : λy s x. s(x) ∧ belongs(x, y)
's => N[poss]\N : λn. n
that | which => MOD/VP : λp n x. n(x) ∧ p(x)
that | which => (VP\VP)/VP : λq p x. p(x) ∧ q(x) {-2.5}
that | which => MOD/(S[v]/NP) : λp n x. n(x) ∧ p(x)
which => (MOD/(S[v]/PP[Y]))\(PP[Y]/NP) : λm p n x. n(x) ∧ p(m(x))
where => MOD/(S[v]/PP[in]) : λp n x. n(x) ∧ p(x)
whose | where the => (MOD/VP)/A : λf p n x. n(x) ∧ p(f(x)) {1}
whose | where the | in which the => (MOD/SELF)/A : λf r n x. n(x) ∧ r(x, f(x)) {2.5}
(is | are) [also] => SELF/OWN : λg o x. x = g(o)
(is | are) (not | n't) [also] => SELF/OWN : λg o x. ¬(x = g(o))
its | their => OWN/N[sg] : λn o. the(λx. n(x) ∧ belongs(x, o))
its | their => OWN/A : λf. f
the => (OWN/N[sg])/SUP[adj] : λs n o. the(λx. n(x) ∧ s(x) ∧ belongs(x, o))
also => OWN/OWN : λg. g
is the => ((S[q]/OWN)/PP[of])/A[sg] : λf y g. f(y) = g(y) {0.5}
that | which => (H[d]\A[sg])/SELF : λr f x. r(x, f(x)) {2.5}
that | which => (H[d]\A[sg])/VP : λp f x. p(f(x)) {1}
as (its | their) => (H[d]\OWN)/OWN : λg f x. f(x) = g(x)
in (which | what) => (((Q/OWN)/A)/BE)/N : λn b f g. the(λx. n(x) ∧ f(x) = g(x)) {2}
is the => BE : true {-1}
whose => ((MOD/SUP[deg])/BE)/A[num] : λf b s n x. n(x) ∧ s(f(x))
whose => (MOD/VP)/N : λm p n x. n(x) ∧ p(the(λy. m(y) ∧ belongs(y, x)))

# Prepositions.
@template exception() => MOD/NP : λy n x. n(x) ∧ ¬(x = y)
@template exception() => (Q\Q)/NP : λy q. among(λx. ¬(x = y), q) {2}
@template exception() => (VP\VP)/NP : λy p x. p(x) ∧ ¬(x = y)
@template exception() => (Q/Q)/NP : λy q. among(λx. ¬(x = y), q)
in | inside [of] | within | across | throughout | from | anywhere in => PRED/^NP : λy x. belongs(x, y)
in | inside [of] | within | across | through | thru => PP[in]/^NP : λy. y
in | within | across | throughout => (VP\VP)/NP : λy p x. p(x) ∧ belongs(x, y) {-0.5}
in | within | across | for => (Q/Q)/NP : λy q. among(λx. belongs(x, y), q) {-0.5}
in => (E\NP[name])/NP[name] : λz y. the(λx. x = y ∧ belongs(x, z)) {-4}
of => MOD/^NP : λy n x. n(x) ∧ belongs(x, y)
of | for => PP[of]/^NP : λy. y
in | among | across | within => PP[of]/^NP : λy. y {-2.4}
of | among | amongst | out of => PP[part]/NP : λy. y
among | amongst | one of | [out] of all => PRED/NP : λy x. x = y
of all | among | out of => (VP\VP)/NP : λy p x. p(x) ∧ x = y {-1}
(a | an) part of | part of | belonging to => PRED/^NP : λy x. belongs(x, y)
make[s] up | form[s] => VP/NP : λy x. belongs(x, y)
making up => PRED/NP : λy x. belongs(x, y)
with => PP[with]/^NP : λy. y
belong[s] => VP/^PP[to] : λy x. belongs(x, y)
to => PP[to]/^NP : λy. y
located | situated | found | lying | contained => @participle_at(belongs)
lie[s] | sit[s] | stand[s] | fall[s] | exist[s] => @verb_at(belongs)
listed | known | recorded => PRED : λx. true
(listed | recorded) (for | in | under) | known (in | under) => PRED/^NP : λy x. belongs(x, y)
do you (have | know [of | about] | list) => S[q]/NP : λx. true
do you (have | know [of | about] | list) (for | in) => (S[q]/NP)/NP : λy x. belongs(x, y)
outside [of] => PRED/NP : λy x. ¬belongs(x, y)
except [for] | excluding | other than | besides | apart from | aside from | but | not (including | counting)
    | ignoring | leaving out | (with the exception | outside) of | and excluding
    => @exception()

# Grouping and several columns.
for => MOD/NP[each] : λy n x. n(x) ∧ belongs(x, y)
per | by => MOD/N[sg] : λm n x. n(x) ∧ belongs(x, each(m))
per | by => PP[of]/N[sg] : λm. each(m)
for => (Q/Q)/NP[each] : λy q. among(λx. belongs(x, y), q)
for => (((Q/A)/THE)/ASK)/NP : λy a t f. select(y, f) {1}
for => (Q/(Q\SUBJ))/NP[each] : λy q. q(y) {1}
does it | do they => (((Q\SUBJ)\(Q/(S[q]/NP)))/(VP/NP)) : λr w y. w(λz. r(z, y))
does it have => (Q\SUBJ)\(Q/OWNER) : λw y. w(y)
its | their => THE : true
its | their => ((Q\SUBJ)\ASK)/N : λn a y. the(λx. n(x) ∧ belongs(x, y))
its | their => E/A[sg] : λf. f(self) {-1}
its | their => N[pl]/A[pl] : λf x. x = f(self) {-1}
and [the | its | their] => (A[list]\A)/A : λg f x. row(f(x), g(x))
and [the | its | their] => (A[list]\A)/N : λn f x. row(f(x), the(λy. n(y) ∧ belongs(y, x))) {-2}
(and | with | along with | together with | as well as) (its | their)
    => (Q\Q)/A : λf q. select(q, λx. row(x, f(x)))
(and | with | along with) (its | their)
    => (Q\Q)/N : λn q. select(q, λx. row(x, the(λy. n(y) ∧ belongs(y, x)))) {-2}
and | with => (Q\Q)/A[pl] : λf q. select(q, λx. row(x, f(x))) {1.5}
and | with => (Q\Q)/A[num] : λf q. select(q, λx. row(x, f(x))) {-1}
and | with => (Q\Q)/A[list] : λf q. select(q, λx. row(x, f(x))) {-1}
and what (is | are | 's) (its | their) => (Q\Q)/A : λf q. select(q, λx. row(x, f(x)))
and how => (((Q\Q)/IT)/BE)/ADJ : λf b i q. select(q, λx. row(x, f(x)))
it | they | me => IT : true

# Coordination. Between two kinds of thing, "and" adds them up.
and | but | & | as well as => conj : λp q. p ∧ q
or => conj : λp q. p ∨ q
and => conj[sum] : λp q. p ∨ q {-0.4}
and | & | as well as | plus => (NP[and]\NP)/NP : λb a. both(a, b) {-0.3}
and | & | as well as | plus => (NP[and]\NP)/NP : λb a. either(a, b) {-1.3}
or => (NP[or]\NP)/NP : λb a. either(a, b) {-0.3}
both => (E/PP[and])/NP : λa b. both(a, b) {1}
and => PP[and]/NP : λy. y
either => NP[or]/NP[or] : λy. y
either | both => VP/VP : λp. p
either | both => H[X]/H[X] : λh. h
either | both => PRED/PRED : λp. p
neither => (E/PP[nor])/NP : λa b. no(λx. x = a ∨ x = b)
nor => PP[nor]/NP : λy. y
but not | and not => ((VP\(VP/NP))\NP)/NP : λb a r x. r(a, x) ∧ ¬r(b, x)
but not | and not => ((PRED\(PRED/NP))\NP)/NP : λb a r x. r(a, x) ∧ ¬r(b, x)

# Names as text.
whose name[s] => MOD/SPELT : λp n x. n(x) ∧ p(x)
named | called | with the name => PRED/TEXT : λs x. name(x) = s
(have | has) (a name | names) [that] => VP/SPELT : λp. p
with (a name | names) [that] => PRED/SPELT : λp. p
@template spelling(r) => SPELT/TEXT : λs x. r(name(x), s)
(start[s] | begin[s] | starting | beginning) with => @spelling(starts_with)
(end[s] | ending) (with | in) => @spelling(ends_with)
contain[s] | containing => @spelling(contains)
the (letter | word) | a | an => TEXT/TEXT : λs. s
in (its | their | the) name[s] => H[d]\TEXT : λs x. contains(name(x), s)
