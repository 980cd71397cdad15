# Follow-ups on a written ontology. `measured` is the quantity that was last shown or ranked by.

@include "dialogue.lex"

@skip as (a | another | an extra | a second | a new) column | to the (list | table | result[s])
@skip [can | could] you | tell me | i wonder | by the way | anyway | just curious | out of curiosity | one more [question | thing] | [and] finally | lastly

(is | 's) (that | this) (more | higher | greater) than | is it (more | greater) than => S[q]/NP[name] : λy. measured(earlier) > measured(y) {4}
(is | 's) (that | this) (less | lower | fewer) than | is it (less | fewer) than => S[q]/NP[name] : λy. measured(earlier) < measured(y) {4}
more [than (that | it)] => H[d] : λx. measured(x) > measured(earlier)
(less | fewer) [than (that | it)] => H[d] : λx. measured(x) < measured(earlier)
than (that | this) => THAN[v] : measured(earlier) {1}
[the] (most | highest) => H[d] : λx. x = earlier ∧ greatest(measured(x)) {-1}
[the] (least | fewest | lowest) => H[d] : λx. x = earlier ∧ least(measured(x)) {-1}
[what (is | 's)] [the | their] ([grand] total | sum) | [(both | the two | all three | all of them)] (combined | together | altogether) | (add | sum) (them | those | these | it) up
    | what do (they | those | these) add up to | how (much | many) (is that | in all) (combined | together | altogether)
    => Q : sum(λx. x = earlier, measured) {1}
[what (is | 's)] [the | their] (average | mean) | on average => Q : avg(λx. x = earlier, measured) {1}

sort | sorted | order | ordered | rank | ranked | arrange => Q : the(λx. x = earlier) {-2}
(does (that | this | the list) | do (they | those | these)) include => S[q]/NP[name] : λy. y = earlier {-1}
(are | is) any of (them | those | these) => S[q]/H : λp. ∃x. x = earlier ∧ p(x)
the first => NP[name] : first_one {-1}
the second => NP[name] : second_one {-1}
the last => NP[name] : last_one {-1}
the third one => NP[name] : third_one
higher | greater | highest | greatest => SUP[adj] : λx. greatest(measured(x)) {-2}
lower | lowest => SUP[adj] : λx. least(measured(x)) {-2}
more => H[d] : λx. x = earlier ∧ greatest(measured(x)) {-1}
less | fewer => H[d] : λx. x = earlier ∧ least(measured(x)) {-1}
∅ [the] => (Q/NUM[n])/SUP[adj] : λs k. the(λx. x = earlier ∧ s(x) ∧ first(k)) {-1}
the top one => NP[name] : first_one {3}
the bottom one => NP[name] : last_one {3}
[what (is | 's)] the difference in [their] => Q/A[num] : λf. max(λx. x = earlier, f) - min(λx. x = earlier, f)
(through | across | in) (which | what) => Q/N : λn. the(λx. n(x) ∧ belongs(earlier, x)) {-1}
(on | in) (the | that | this) list | in there => PRED : λx. x = earlier {1}
