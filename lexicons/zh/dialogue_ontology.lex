# Follow-ups on a written ontology. `measured` is the quantity that was last shown or ranked by.

@include "dialogue.lex"

的[那(些 | 个 | 几个)] => (E\OWN)\TV[v] : λr y. any(λx. x = earlier ∧ such(y, r(x))) {-0.5}
[排]第三(个 | 条 | 座 | 名 | 位)[的] | 排第三的 => NP[name] : third_one

多 | 高 => ADJ : λg. g(λa b. a, measured) {-1.5}
少 | 低 => ADJ : λg. g(λa b. b, measured) {-1.5}
[它们 | 两(个 | 条 | 座 | 国 | 州 | 者) | 这两(个 | 条 | 座) | 三(个 | 条 | 座 | 国 | 者)](加起来 | 加在一起 | 加一起 | 合起来 | 合计 | [的]总和 | 相加)[一共 | 总共][是 | 有][多少]
    => Q : sum(λx. x = earlier, measured) {1}
平均[值 | 数 | 下来][是][多少] => Q : avg(λx. x = earlier, measured) {1}
的[一共 | 总共][有](多少 | 几)[个 | 条 | 座] => Q\NP[name] : λy. count(λx. x = earlier ∧ belongs(x, y)) {-0.5}
的[前 | 那] => (E\P)/NUM[cl] : λk p. the(λx. x = earlier ∧ p(x) ∧ first(k)) {-0.5}
还有 | 以及 => Q/A : λf. select(earlier, f)
[相]差(多少 | 多大) | 差距(多大 | 是多少) => Q\A[num] : λf. max(λx. x = earlier, f) - min(λx. x = earlier, f)
(它们 | 两国 | 两州 | 这两个[国家 | 州])[的]共同[的] => N/R[role] : λr x. such(every(λz. z = earlier), λz. r(z, x)) {2}
有 | 包括 | 包含 => (S[v]\PART)/NP[name] : λz y. z = y ∧ z = earlier {1}
有没有 => (S[q]\PART)/NP[name] : λz y. z = y ∧ z = earlier {1}
