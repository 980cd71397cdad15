# Comparing, ranking and summing.

@include "templates.lex"
@slashes *

# Conditions on a number.
超过 | 超出 | 大于 | 多于 | 高于 | 长于 | 多过 | 大过 | 高过 | 过 | 逾 | 超 | > => DEG[c]/NUM : λk v. v > k
小于 | 少于 | 低于 | 短于 | 不到 | 不足 | 不满 | 未满 | 没到 | < => DEG[c]/NUM : λk v. v < k
至少[有 | 是 | 为] | 最少 | 不(少 | 低 | 小 | 短)于 | 大于[或]等于 | 达到 | 达 | 够 | 满 | >= | ≥ => DEG[c]/NUM : λk v. v ≥ k
至多 | 最多 | (不 | 没[有] | 未)超过 | 不(多 | 高 | 大 | 长)于 | 小于[或]等于 | <= | ≤ => DEG[c]/NUM : λk v. v ≤ k
正好 | 恰好 | 刚好 | 等于 | = => DEG[c]/NUM : λk v. v = k
到 => DEG[c]/NUM : λk v. v ≥ k {-2.5}
以上 => DEG[c]\NUM : λk v. v > k {1.5}
以下 => DEG[c]\NUM : λk v. v < k {1.5}
(及 | 或)以上 | 或更多 => DEG[c]\NUM : λk v. v ≥ k
(及 | 或)以下 | 以内 | 之内 | 或更少 => DEG[c]\NUM : λk v. v ≤ k
以上 => (P[has]\NUM[n])\MASS : λf k x. f(x) > k
以下 => (P[has]\NUM[n])\MASS : λf k x. f(x) < k
以上 => DEG[c]\DEG[c] : λd. d {-1}
到 | 至 | ~ => (DEG[c]\NUM)/NUM : λb a v. between(v, a, b)
和 | 与 | 到 | 至 => ((DEG[c]\NUM)/AMID)/NUM : λb i a v. between(v, a, b)
之间 | 间 => AMID : true
在 | 介于 | 从 => DEG[c]/DEG[c] : λd. d
的 => DEG[X]\DEG[X] : λd. d {-0.7}
级[别] => DEG[c]\NUM : λk v. v ≥ k {-0.5}
上百万 => DEG[c] : λv. v ≥ 1000000
上千万 => DEG[c] : λv. v ≥ 10000000
上亿 => DEG[c] : λv. v ≥ 100000000
过亿 => DEG[c] : λv. v > 100000000

# Grades.
最[为] => GRADE : λd f x. d(greatest(f(x)), least(f(x)))
[排[名 | 在]]第 => GRADE/NUM[n] : λk d f x. d(greatest(f(x)), least(f(x))) ∧ nth(k)
次 => GRADE : λd f x. d(greatest(f(x)), least(f(x))) ∧ nth(2) {-1}
倒数第 => GRADE/NUM[n] : λk d f x. d(least(f(x)), greatest(f(x))) ∧ nth(k)
前 => GRADE/NUM[n] : λk d f x. d(greatest(f(x)), least(f(x))) ∧ first(k)
@rule top NUM[n] => GRADE : λk d f x. d(greatest(f(x)), least(f(x))) ∧ first(k) {-1.5}
比 => GRADE/OWN : λy d f x. d(f(x) > f(y), f(x) < f(y))
比 => GRADE/NP : λy d f x. d(f(x) > y, f(x) < y) {-0.5}
比 => GRADE/OWN : λy d f x. d(f(x) > that_of(y), f(x) < that_of(y)) {-2}
比 => GRADE/NUM : λk d f x. d(f(x) > k, f(x) < k)
不比 => GRADE/OWN : λy d f x. d(f(x) ≤ f(y), f(x) ≥ f(y))
没有 | 没 | 不如 | 不及 => GRADE/OWN : λy d f x. d(f(x) < f(y), f(x) > f(y))
有 | 有没有 => GRADE/OWN : λy d f x. d(f(x) ≥ f(y), f(x) ≤ f(y)) {-1.5}
一样 => GRADE\WITH : λy d f x. f(x) = f(y) ∧ x ≠ y
@template degree() => ADJ/ADJ : λa. a
@template degree() => DIM[X]/DIM[X] : λa. a
更[加] | 还[要] | 要 | 较 | 比较 | 这么 => @degree()
出 => VALUE[X]/VALUE[X] : λu. u {-1}
一些 | 一点[儿] | 些 => CHOICE\CHOICE : λp. p
要 => GRADE/GRADE : λg. g
@template exceeding(c) => V[cnt]/OWN : λy f x. c(f(x), f(y))
@template exceeding(c) => V[cnt]/NP : λy f x. c(f(x), y) {-0.5}
超过 | 大于 | 多于 | 高于 | 长于 | 多过 | 大过 | 高过 => @exceeding(λv w. v > w)
小于 | 少于 | 低于 | 短于 | 不如 | 不及 | 不到 => @exceeding(λv w. v < w)
不(少 | 低 | 小)于 => @exceeding(λv w. v ≥ w)
不(超过 | 多于 | 高于 | 大于) => @exceeding(λv w. v ≤ w)
大于 | 大过 => P[adj]/NP : λy x. size(x) > size(y) {-0.5}
小于 => P[adj]/NP : λy x. size(x) < size(y) {-0.5}

# `size` is whatever the ontology measures each type by.
大 => @more(size)
小 => @less(size)
大小 | 规模 => @quantity(size)
大 | 高 | 长 => @upper()
小 | 低 | 短 => @lower()
多 => DIM[cnt] : λg. g(λa b. a)
少 => DIM[cnt] : λg. g(λa b. b)
最多[的] | 数量最多的 => DET[d] : λn. counted(n, λv. greatest(v))
最少[的] | 数量最少的 => DET[d] : λn. counted(n, λv. least(v))
更多[的] => CHOICE/R : λr x. greatest(count(r(x)))
更少[的] => CHOICE/R : λr x. least(count(r(x)))
更多[的] => CHOICE/MASS : λf x. greatest(f(x))
有 | 拥有 => CHOICE/CHOICE : λp. p {-0.5}
[(排[名 | 在] | 位(居 | 列) | 居)[世界 | 全球]]第 => V[cnt]/NUM : λk f x. greatest(f(x)) ∧ nth(k) {-0.3}
[排[名 | 在]]前 => V[cnt]/NUM : λk f x. greatest(f(x)) ∧ first(k) {-0.3}
[排[名 | 在]]倒数第 => V[cnt]/NUM : λk f x. least(f(x)) ∧ nth(k)
[排[名 | 在]](后 | 倒数前) => V[cnt]/NUM : λk f x. least(f(x)) ∧ first(k)
[排名]前 => MOD/NUM : λk n x. n(x) ∧ first(k)
仅次于 => V[cnt]/NP : λy f x. greatest(f(x)) ∧ after(y) ∧ x ≠ y
仅次于 => P[adj]/NP : λy x. greatest(size(x)) ∧ after(y) ∧ x ≠ y {-1}
的[前] => ((REST\P)/(Q\NP))/NUM[cl] : λk q p. q(the(λx. p(x) ∧ first(k))) {-1}

# Differences and ratios.
比 => ((P[adj]/VALUE)/ADJ)/OWN : λy a u x. which(λv. true) = u(the(λv. a(λd f z. d(v = f(z) - f(y), v = f(y) - f(z)), x)))
比 => ((V[X]/VALUE)/DIM[X])/OWN : λy a u f x. which(λv. true) = u(the(λv. a(λd g z. d(v = g(z) - g(y), v = g(y) - g(z)), f, x)))
比 => (((Q\NP)/HOW[d])/DIM[cnt])/OWN : λy a f x. the(λv. a(λd g z. d(v = g(z) - g(y), v = g(y) - g(z)), f, x))
(多少 | 几)倍 => TIMES : true
是 | 为 | 相当于 => (((Q\OWN)\A[num])/TIMES)/OWN : λy t f x. f(x) / f(y)
是 | 为 | 相当于 => ((Q\NP)/TIMES)/OWN : λy t x. x / y {-0.5}
倍 => (V[cnt]\OWN)\NUM[n] : λk y f x. f(x) ≥ k * f(y)
倍以上 | 倍多 => (V[cnt]\OWN)\NUM[n] : λk y f x. f(x) ≥ k * f(y)
相差 | 差 | 差距 => ((Q\OWN[and])\A[num])/VALUE : λu f y. u(max(λx. x = y, f) - min(λx. x = y, f)) {-1}
和 | 与 | 跟 => ((((Q\NP[name])/VALUE)/GAP)/A[num])/OWN : λb f g u a. u(abs(f(a) - f(b)))
相差 | 差 | 差距 | 之差 => GAP : true

# Totals and averages.
总[的] | 合计 | 全部 => A[sum]/A[num] : λf y. total(f(y))
总 => A[num]/A[num] : λf. f {-3}
[的](总和 | 之和 | 总数 | 总量 | 合计 | 总计) | 加起来[一共 | 总共] | 加在一起 | 合起来 | 一共 | 总共 | 共 => A[sum]\A[num] : λf y. total(f(y))
总数 | 总量 => A[num]\A[num] : λf. f {-3}
加起来[的] | 加在一起[的] => A[sum]/A : λf y. total(f(y))
平均[的] => A[sum]/A[num] : λf y. mean(f(y))
[的](平均值 | 平均数 | 均值) | 平均 => A[sum]\A[num] : λf y. mean(f(y))
平均 => Q/Q : λq. mean(q) {-1}
一共 | 总共 => Q/Q : λq. total(q) {-1}
