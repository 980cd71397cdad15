# Chinese function words for a knowledge base with a written ontology.

@include "common.lex"
@slashes *

# 多少 and 多大 ask for a value as it is only if that is a number.
[是 | 有 | 为 | 达到 | 约[为 | 有 | 是]](多少 | 几) | [是 | 有]多(大 | 高 | 长 | 低 | 小) => VALUE[n] : λy. qua(y, λv. v > 0)
[是 | 有 | 为](多少 | 几) => VALUE[n]/MASS : λf y. qua(y, λv. ∃x. f(x) = v) {-0.5}

# The measure, and the order.
按[照] | 根据 | 以 | 从 | 论 | 就 | 依[据 | 照] | [我](说 | 指 | 问)的是 => BY/A[num] : λf. f
[来](算 | 计算 | 看 | 说 | 计 | 排[名 | 序 | 列]) | 上[看] | 方面 => BY\BY : λf. f
排[序 | 列 | 名 | 个序] | 进行排序 | 的顺序[排列] => Q\Q : λq. q {-2}
@template order(d) => ORDER : d
[从 | 由](大(到 | 至)小 | 高(到 | 至)低 | 多(到 | 至)少 | 长(到 | 至)短) | 降序 | 倒序 => @order(downward)
[从 | 由](小(到 | 至)大 | 低(到 | 至)高 | 少(到 | 至)多 | 短(到 | 至)长) | 升序 => @order(upward)
排 | [的顺序](排序 | 排列 | 排名) | 的顺序 => ORDER\ORDER : λd. d
@rule order ORDER => (Q\Q)\BY : λd f q. among(λx. d ∧ by(f(x)), q) {1}
@rule order ORDER => (Q/Q)\BY : λd f q. among(λx. d ∧ by(f(x)), q) {1}
@rule order ORDER => Q\Q : λd q. among(λx. d ∧ by(size(x)), q) {-1}
@rule order ORDER => Q/Q : λd q. among(λx. d ∧ by(size(x)), q) {-1}
@rule order ORDER => (Q\NP)/(Q\NP) : λd q y. among(λx. d ∧ by(size(x)), q(y)) {-1}
是哪 => Q\NP : λy. y {-0.5}
排名 | 排行[榜] => (Q\OWN)\A[num] : λf y. among(λx. downward ∧ by(f(x)), y)
给 | 对 => Q/Q : λq. q {-1.5}
是 => Q\NP : λy. y {-2}

# 各国的首都有哪些 asks for the capitals, and 各国的首都是什么 for a row of each country.
@rule role A[ent] => NP[roles]\OWN[all] : λf y. select(y, f)
(是 | 有)哪些 => Q\NP[roles] : λy. y {3}
(是 | 有)哪些 => (Q\NP[roles])/N : λn y. qua(y, n) {3.7}
中 | 里[面] | 当中 | 之中 => PART\NP[roles] : λy. y {3}
中 | 里[面] | 当中 | 之中 => (Q/Q)\NP[all] : λy q. among(λx. x = y, q) {1.5}

同时 => ((P[v]/WITH[name])/NP[name])/TV : λr a b x. r(a, x) ∧ r(b, x) {4}

# More columns, asked for afterwards.
[并[且] | 同时 | 顺便](附[上 | 带] | 带上 | 加上 | 注明 | 标[明 | 出 | 上 | 注] | 写上 | 连同) | 并[且] | 同时 => (Q\Q)/A : λf q. select(q, λx. row(x, f(x)))
[也 | 一起 | 一并](列上 | 带上 | 附上 | 加上 | 标上 | 写上) | (也 | 一起 | 一并)(列出[来] | 给出 | 显示[出来]) => (Q\Q)\A : λf q. select(q, λx. row(x, f(x)))
把 | 将 => A[X]/A[X] : λf. f {-1}
[的](名字 | 名称)(和 | 与 | 及 | 以及) => (Q\NP)/A : λf y. select(y, λx. row(x, f(x))) {0.5}

# Two questions about one thing.
@category ASKED : e -> e
@rule asked HOW => ASKED : λf. f {-1}
@rule asked ASKED => (Q\OWN)/ASKED : λf g y. select(y, λx. row(f(x), g(x))) {-0.5}
[又](是(什么 | 啥 | 哪[里 | 儿 | 个] | 多少) | 叫(什么 | 啥) | 在哪[里 | 儿] | 多少 | [有]多(大 | 高 | 长 | 少)) => ASKED\A : λf. f {-1}
