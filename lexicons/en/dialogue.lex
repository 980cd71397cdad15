# What only a follow-up can say. `earlier` becomes each thing that the turns before have mentioned,
# and ∅ is a pronoun that is left unsaid at the start. The cues of dialogue.toml may be passed over.

@include "categories.lex"

@skip now | next | then | so | ok | okay | great | good | actually | again | for | in | of | the | about
@skip i (want | need | care about | am interested in | 'm interested in) | i | sorry | oops | wait | no | cool | nice | interesting | wow | got it | i see | right | alright | hmm | oh | well | perfect | put | please
@skip [a | the] column [for | with | of] | want | need | left | remaining | remain | in total | to (it | that | the list)
@skip [the] (result[s] | list | table | above) | current | previous | previously | mentioned | listed

it | that | this | (that | this) one | he | she | him | her | they | them | those | these | (those | these) ones
    | [the] (result[s] | above) | (the | these | those) (two | three) | all three
    | the (rest | others) | the remaining [ones] | what (is | 's) left => NP[name] : earlier
(the | these | those) (two | three) | the remaining => NP[name]/N[pl] : λn. qua(earlier, n) {0.5}
the => NP[name]/(NAME[full]\NAME) : λk. k(earlier) {0.5}
the (first one | former) => NP[name] : first_one
the (second | next) one | the runner up => NP[name] : second_one
the (last one | latter) => NP[name] : last_one
each other | one another => NP[name] : earlier
other => PREMOD : λn x. n(x) ∧ ¬(x = earlier) {2}
which [ones] (do | are) n't => Q : the(λx. x = earlier)
that | this | those | these | [the] same | said => NP[name]/N : λn. qua(earlier, n)
its | their | his | her | the => E/A : λf. select(earlier, f)
its | their | his | her => E/N : λn. any(λx. n(x) ∧ belongs(x, earlier))
its | their => N[pl]/A[pl] : λf x. x = f(earlier)
its | their => THAN[v]/A[num] : λf. f(earlier) {-1}
one => N[sg] : λx. x = earlier
ones | those | these | them => N[pl] : λx. x = earlier {-0.3}
the => E/SUP[adj] : λs. the(λx. x = earlier ∧ s(x)) {-0.5}
the => (E/SUP[adj])/NUM[n] : λk s. the(λx. x = earlier ∧ s(x) ∧ first(k)) {-0.5}
each [one] | each of (them | those | these) => NP[each] : each(λx. x = earlier)
there => PRED : λx. belongs(x, earlier)
there => PP[in] : earlier
[is | are | live[s] | reside[s]] there => OWNER : earlier
(is | are) there => VP : λx. belongs(x, earlier) {-3}

which [one | ones] => Q/VP : λp. the(λx. x = earlier ∧ p(x))
who => Q/VP : λp. the(λx. x = earlier ∧ p(x)) {-2.5}
which [one | ones] => Q/(S[q]/NP) : λp. the(λx. x = earlier ∧ p(x))
which => Q/N[pl] : λn. the(λx. x = earlier ∧ n(x)) {-1}
how many => Q/VP : λp. count(λx. x = earlier ∧ p(x))
how many => Q/PRED : λp. count(λx. x = earlier ∧ p(x)) {-1}
how many (are | is) left | how many does that leave | how many [(is | are) (that | there | they | those)] | count | how many of (them | those | these)
    | [the] (number | count | total) => Q : count(λx. x = earlier) {-0.5}
(is | are) any | do any => S[q]/VP : λp. ∃x. x = earlier ∧ p(x)
they all | all of them => NP[d] : every(λx. x = earlier) {1}
both [of (them | those | these)] => NP[d] : every(λx. x = earlier) {2}
both => NP[d]/N[pl] : λn. every(λx. x = earlier ∧ n(x)) {2}
[the] top => (Q/BY)/NUM[n] : λk f. top(λx. x = earlier, f, k)
[is | are] any [of (them | those | these)] => S[q]/PRED : λp. ∃x. x = earlier ∧ p(x)
[out] of (them | those | these) | (among | amongst) (them | those | these) => Q/Q : λq. among(λx. x = earlier, q)
[out] of (them | those | these) | (among | amongst) (them | those | these) => Q\Q : λq. among(λx. x = earlier, q) {-0.5}

a | an => E/A : λf. select(earlier, f) {-1}
∅ => Q/A : λf. select(earlier, f) {-0.5}
∅ => Q/MASS : λf. f(earlier) {-0.5}
∅ => Q/(Q/OWNER) : λw. w(earlier) {-0.5}
∅ => Q/PRED : λp. the(λx. x = earlier ∧ p(x)) {-1}
∅ => Q/SUP[adj] : λs. the(λx. x = earlier ∧ s(x)) {-1}
∅ => Q/(Q\Q) : λm. m(the(λx. x = earlier)) {-1}
∅ => Q/Q : λq. among(λx. belongs(x, earlier), q) {-2}
how => Q/ADJ : λf. f(earlier) {-0.5}

leave out | exclude | excluding | remove | drop | without | filter out | take out | skip | except | not
    | not counting | ignore | ignoring | get rid of
    => Q/NP : λy. the(λx. x = earlier ∧ ¬(x = y)) {1}
which [one | ones] => Q : the(λx. x = earlier) {-1}
