# The function words that ontologies and tables share. They use only the operators of the logic and
# the generic constants `belongs`, `size` and `name`. Traditional characters are folded to these.

@include "templates.lex"
@include "degrees.lex"
@include "units.lex"
@slashes *

@skip 请 | 请问[一下] | 请你 | 请您 | 麻烦[你 | 您] | 劳驾 | 谢谢[你 | 您] | 多谢 | 你好 | 您好 | 嗨 | 哈喽 | 喂 | 嗯 | 哦
@skip 啊 | 呀 | 吧 | 嘛 | 啦 | 哈 | 哇 | 呗 | 呢 | 来着 | 了 | 一下 | 到底 | 究竟 | 大概 | 大约 | 大致 | 具体 | 都 | 分别 | 各自
@skip 顺便[问[一]下] | [我][想]问[一]下 | 问个问题 | 我忘了 | 好奇 | 对了 | 那么 | 其实 | 实际上 | 的话 | 来说 | 而言
@skip [我][想]请教[一下 | 下 | 个问题] | 我(记不清 | 不记得 | 记不得 | 想不起来 | 不太清楚 | 不知道 | 很好奇 | 有点好奇) | 打扰[一下] | 拜托 | 感谢 | 快[点] | 依次 | 已经 | 约 | 差不多 | 一般

# Asking.
@skip [你 | 您][能 | 可以 | 能不能 | 能否 | 可不可以][帮我 | 帮忙 | 给我 | 为我 | 跟我]
    (告诉我 | 列[出[来] | 个 | 一个 | 一列 | 下] | 列举[出] | 介绍 | 讲[讲] | 搜[索] | 挑出 | 选出 | 罗列 | 出示 | 输出 | 打印 | 获取 | 检索 | 筛选[出] | 显示 | 展示 | 给出 | 找出 | 找到 | 找[找] | 查[查 | 询 | 找 | 出 | 看 | 下] | 说出 | 说[说 | 下] | 写出 | 看[看 | 下] | 返回 | 统计 | 计算 | 算[算] | 数[数 | 一数] | 指出 | 提供)
    | [你 | 您][能 | 可以]给我 | [我](想 | 要 | 想要 | 需要)(知道 | 了解 | 问[问] | 看[看] | 查[查] | 确认)[下] | 想(知道 | 了解)[下] | 我(想要 | 要 | 需要) | [你 | 您 | 谁 | 有人](知道 | 知不知道)
@template polite() => Q/Q : λq. q
@template polite() => S[q]/S[q] : λp. p
那 | 还有 | 另外 | 问 | 求 => @polite()
吗 | 么 | 对吗 | 对不对 | 是吗 | 是不是 | 对 | 是 | 没错 | [这]是真的吗 | 不 | 没有 => S[q]\S : λp. p
吗 | 么 | 好吗 | 可以吗 | 行吗 | 找出来 => Q\Q : λq. q {-1.5}
是不是 | 是否 => S[q]/S[v] : λp. p
是不是 | 是否 | 会不会 | 有没有 => P[X]/P[X] : λp. p {0.5}
是不是 | 是否 | 有没有 => V[X]/V[X] : λv. v {0.5}
有 | 存在 => S[v]/E : λy. such(y, λx. true) {-1}
(有 | 存在)吗 | 有没有 => S[q]\E : λy. such(y, λx. true) {-1}
有没有 | 是否(有 | 存在) => S[q]/E : λy. such(y, λx. true) {0.5}
把 | 将 => Q/Q : λq. q {-0.5}

个 | 条 | 座 | 片 | 处 | 位 | 名 | 家 | 所 | 只 | 本 | 部 | 件 | 项 | 种 | 类 | 次 | 张 | 台 | 辆 | 门 | 首 | 场 | 支 | 款 | 笔 | 份 | 篇 | 间 | 架 | 艘
    => CL : true
@template determiner(d) => DET[wh] : d
@template determiner(d) => DET[wh]/CL : λc. d
[有](哪 | 哪一 | 哪几 | 哪些 | 哪一些 | [些]什么 | [些]啥 | 何) | 有那些 => @determiner(λn. which(n))
[一共 | 总共 | 共 | 总计 | 共计][有 | 拥有](多少 | 几) => @determiner(λn. which(λx. n(x) ∧ tally))
哪 => DET[wh]/NUM[cl] : λk n. which(λx. n(x) ∧ first(k))
哪 => DET[wh]/NUM[cl] : λk n. which(n) {-2.5}
哪[一](个 | 条 | 座 | 位 | 些) | 哪几(个 | 条 | 座) | 谁 | 哪里 | 哪儿 => E : which(λx. true) {-2.5}
哪[一](个 | 条 | 座 | 位 | 些) | 哪几(个 | 条 | 座) | 谁 | [有]哪些 => NP[wh]\PART : λy. which(λx. x = y)
[一共 | 总共 | 共][有](多少 | 几)[个 | 条 | 座] => NP[wh]\PART : λy. which(λx. x = y ∧ tally) {-0.7}
哪[一](个 | 条 | 座) | 谁 => E\NP[and] : λy. which(λx. x = y)
哪[一](个 | 条 | 座) => (NP[wh]\NP[and])/N : λn y. which(λx. x = y ∧ n(x)) {-0.7}
[要]数(哪[一](个 | 条 | 座) | 谁) => NP[wh]\NP : λy. which(λx. x = y)
还是 => (E\NP)/NP : λb a. which(λx. x = a ∨ x = b)
还是在 => (E\NP)/NP : λb a. which(λx. x = a ∨ x = b)

[是 | 有 | 为 | 包括 | 叫]([些]什么 | [些]啥 | 哪些 | 哪[一](个 | 条 | 座 | 位) | 哪几(个 | 条 | 座) | 谁) | 是哪[里 | 儿] | 叫(什么 | 啥)名[字] | 为何
    | [的](名字 | 名称)[是(什么 | 啥)] | [的](列表 | 名单 | 清单) | 有那些 => Q\NP : λy. y
(是 | 有 | 包括)(哪[一 | 几](个 | 条 | 座) | 哪 | 哪些 | 什么) => (Q\NP)/N : λn y. qua(y, n) {0.7}
(是 | 有)哪 => ((Q\NP)/N)/NUM[cl] : λk n y. qua(y, n) {-1}
[是]哪[一] => (Q\NP)/CL : λc y. y {-0.5}
[是 | 有]哪 => (Q\NP)/NUM[cl] : λk y. y {-1}
(什么 | 哪些 | 哪[一](个 | 条 | 座) | 哪里 | 哪儿 | 谁)是 => Q/NP : λy. y {0.5}
[一共 | 总共 | 共 | 总计][有 | 是](多少 | 几)[个 | 条 | 座 | 位 | 名 | 家] => Q\N : λn. count(n) {0.3}
[的][总](数量 | 数目 | 个数 | 总数 | 条数) | [总]数 => E\N : λn. count(n)
[的][总](数量 | 数目 | 个数 | 总数 | 条数) | 数 => A[num]\R : λr y. count(r(y)) {-0.5}
(在 | 位于 | 坐落[在 | 于] | 地处 | 是在)(哪[里 | 儿] | 什么(地方 | 位置) | 何处) | 的位置[在哪[里 | 儿]] => Q\NP : λy. the(λx. belongs(y, x))
[是]在(哪[里 | 儿] | 什么地方) | 位于哪[里 | 儿] => Q\NP[role] : λy. y {2}

# Values.
[是 | 有 | 为]多少 | 各是多少 => Q\NP[list] : λy. y
[是 | 有 | 为 | 达到 | 约[为 | 有 | 是]](多少 | 几) => VALUE[u]/UNIT : λu y. convert(y, u)
[有 | 是 | 拥有 | 住[着 | 了 | 有] | 居住[着] | 生活着](多少 | 几)[个 | 位 | 名 | 口] => HOW[d]/MASS : λf. f {0.5}
[有](多少 | 几) => HOW[d]/A[num] : λf. f {-0.5}
[有 | 是](多少 | 几) => HOW[size]/UNIT : λu y. convert(size(y), u) {-0.5}
[有 | 是]多大 => @how(size)
[有]多大[的] => HOW[d]/A[num] : λf. f
一共 | 总共 | 共 | 合计 | 总计 | 加起来 | 加在一起 | 合起来 => HOW[X]/HOW[X] : λf y. total(f(y))
平均 => HOW[X]/HOW[X] : λf y. mean(f(y))

# Choices.
哪[一](个 | 条 | 座 | 边)[的] | 谁[的] | 哪(里 | 儿)[的] | [相]比[较](哪个 | 谁)[的] => IT : true
哪[一](个 | 条 | 座) | 哪 => ((Q\NP[and])/CHOICE)/N : λn p y. the(λx. x = y ∧ n(x) ∧ p(x))
哪[一](个 | 条 | 座)[的] | 谁[的] => (Q\PART)/CHOICE : λp y. the(λx. x = y ∧ p(x))
哪[一](个 | 条 | 座) | 哪 => ((Q\PART)/CHOICE)/N : λn p y. the(λx. x = y ∧ n(x) ∧ p(x))
哪[一](个 | 条 | 座) | 谁 => ((Q\OWN[and])\A[num])/DIM : λa f y. the(λx. x = y ∧ a(λd g z. d(greatest(g(z)), least(g(z))), f, x)) {1}
哪[一](个 | 条 | 座)[的] | 谁[的] => (Q/ALT)/CHOICE : λp y. the(λx. x = y ∧ p(x))
哪[一](个 | 条 | 座) | 哪 => ((Q/ALT)/CHOICE)/N : λn p y. the(λx. x = y ∧ n(x) ∧ p(x))
还是 | 和 | 或[者] => (ALT\NP[name])/NP[name] : λb a. either(a, b)
是 => Q/Q : λq. q {-2.5}
是 => ALT/ALT : λy. y
还是 => (((Q\OWN)\CHOICE)/CHOICE)/OWN : λb q p a. the(λx. x = either(a, b) ∧ p(x) ∧ q(x))
还是 => ((((Q\OWN)\A[num])\DIM)/DIM)/OWN : λb c d f a. the(λx. x = either(a, b)
    ∧ c(λe g z. e(greatest(g(z)), least(g(z))), f, x) ∧ d(λe g z. e(greatest(g(z)), least(g(z))), f, x)) {-0.5}
的 => CHOICE/CHOICE : λp. p {-0.5}
相比 | 比较 | 比起来 | 两者 | 这两个 => NP[and]\NP[and] : λy. y
这 => (NP[and]\NP[and])/E : λn y. y {-1.5}
[这](两 | 三 | 四 | 几)(个 | 条 | 座 | 大) | [这](两 | 三 | 四) => (NP[and]\NP[and])/N : λn y. qua(y, n) {-0.5}
俩 | [这]三者 | 二者 => NP[and]\NP[and] : λy. y
还是 => (((P[v]\OWN)\N)/N)/OWN : λb m n a x. n(x) ∧ m(x) ∧ belongs(x, which(λz. z = a ∨ z = b)) {2}

# 的, after an owner, a predicate or a verb that lacks its object.
的 => OWN[X]\NP[X] : λy. y
的 => OWN[X]\OWN[X] : λy. y {-0.1}
的 => (NAME/NAME)\NAME : λz y. the(λx. x = y ∧ belongs(x, z)) {-2}
的 => MOD\P : λp n x. n(x) ∧ p(x)
的[那 | 这 | 后] => (MOD/NUM[cl])\P : λp k n x. n(x) ∧ p(x) ∧ first(k) {-0.3}
的 => MOD\PART : λy n x. n(x) ∧ x = y
的 => (S[v]/P)\P : λp q. such(any(p), q) {-3}
的 => (REST\P)/(Q\N) : λq p. q(p) {-2}
的 => (R[gap]/N)\TV[v] : λr n y x. n(x) ∧ such(y, r(x))
的 => (((NP[X]\OWN)/N)/DET[X])\TV[v] : λr d n y. d(λx. n(x) ∧ such(y, r(x)))
的 => (R[gap]/N)\MUTUAL : λr n y x. n(x) ∧ r(y, x)
的 => (A[X]\A[ent])/A[X] : λg f x. g(f(x)) {-1}
的 => (P[has]\A[ent])/P[has] : λp f x. such(f(x), p)
的(是 | 有 | 为) => (S[v]\P)/NP : λy p. such(y, p) {0.5}
的[那(个 | 条 | 座 | 些)] => (REST\P)/(Q\NP) : λq p. q(the(p)) {-1}
的 => ((REST\OWN)\TV[v])/(Q\NP) : λq r y. q(the(λx. such(y, r(x)))) {-1}
所 => TV[v]/TV[v] : λr. r {-1}
不 | 没[有] | 未 => TV[v]/TV[v] : λr y x. ¬r(y, x) {-1.5}
且 | 并且 | 而[且] | 但[是] | 又 | 却 => ((((N\OWN)\TV[v])/N)/END)/P : λp e n r y x. n(x) ∧ such(y, r(x)) ∧ p(x)
且 | 并且 | 而[且] | 但[是] | 又 | 却 => (((N\OWN)\TV[v])/N) : λm r y x. m(x) ∧ such(y, r(x)) {-1.5}
所(在 | 属 | 处)[的] => R[gap]/N : λn y x. n(x) ∧ belongs(y, x) {0.5}
被 | 由 | 有 => (P[v]/TV[v])/NP : λy r x. r(x, y)
从 | 在 => (P[v]/TV[v])/NP : λy r. r(y) {-1}

# Places and parts.
在 | 位于 => OWN[X]/NP[X] : λy. y {-0.3}
在 => (Q/Q)/NP : λy q. among(λx. belongs(x, y), q) {-2.5}
在 => PART/PART : λy. y
里[面] | 境内 | 内 | 国内 | 范围内 | 地区 | 上 | 中 => NP[X]\NP[X] : λy. y {-0.3}
中 | 里[面] | 当中 | 之中 | 之间 | 中间 => PART\NP : λy. y
[是]在 | 位于 | 坐落(在 | 于) | 地处 | 处(在 | 于) | 属于 | 隶属[于] | 分布(在 | 于) | 来自 | 在不在 | 属不属于 | 归 => TV[of] : λy x. belongs(x, y)
是 | 是不是 | 是否是 => (P[v]/END)/NP : λy e x. belongs(x, y) {-1}
的 | 的一部分 => END : true
组成 | 构成 => TV[v] : λy x. belongs(x, y)

# 是, 有 and their negations.
@template copula() => TV[of] : λy x. x = y {-0.5}
@template copula() => P[v]/N : λn. n {0.3}
是 | 为 | 就是 | 是不是 | 算[是] | 算不算 | 是否(是 | 为) | 作为 => @copula()
是[不是]一(个 | 座 | 条) => P[v]/N : λn. n {1}
是 | 为 => (P[v]/END)/P : λp e. p {-0.3}
是 | 为 | 算[是] | 属于 => P[X]/P[X] : λp. p {-1}
是 | 为 | 等于 | 有 | 正好[是 | 有] | 恰好[是 | 有] | 只有 | 仅有 => V[cnt]/NUM : λk f x. f(x) = k
是 | 为 | 有 | 在 => V[X]/V[X] : λv. v {-0.3}
却 | 也 | 还 | 又 | 则 | 只 | 仅 | 均 | 竟然 => V[X]/V[X] : λv. v {-1}
是 | 为 | 等于 => V[deg]/TEXT : λs f x. f(x) = s
以 => (P[has]/A[ent])/NP : λy f x. f(x) = y
为 | 作为 => A[ent]/A[ent] : λf. f {-1}
不是 | 并非 => P[v]/NP : λy x. ¬(x = y)
@template having() => TV[v] : λy x. belongs(contrast(y), x)
@template having() => P[v]/P[has] : λp. p {-0.5}
@template having() => (P[v]/R[role])/DET : λd r x. such(d(λz. true), r(x))
@template having() => P[v]/R[role] : λr x. ∃z. r(x, z)
@template having() => (P[v]/A[num])/V : λv f. v(f) {-0.3}
@template having() => (P[v]/MASS)/V[cnt] : λv f. v(f)
@template having() => (P[v]/R)/V[cnt] : λv r. v(λy. count(r(y))) {-0.3}
有 | 拥有 | 具有 | 含有 | 包含 | 包括 | 有着 | 有没有 => @having()
的 => V[X]\V[X] : λv. v {-0.3}
没有 | 没 | 无 => P[v]/NP : λy x. ¬belongs(y, x)
没有 | 没 | 无 => P[v]/R[role] : λr x. ¬∃z. r(x, z)
没有任何 | 没有一(个 | 条 | 座) => P[v]/R[role] : λr x. ¬∃z. r(x, z)
[也]没[有] => (P[v]\NUM[cl])\R : λr k x. count(r(x)) < k
没有 | 没 => (P[v]/TV[v])/NP : λy r x. ¬r(x, y)
不 | 没有 | 没 | 未 | 并不 | 从不 => P[v]/P[v] : λp x. ¬p(x)
不 | 没有 | 没 => (P[v]\WITH)/MUTUAL : λr y x. ¬r(y, x)
不 | 没有 | 没 => (P[v]\WITH[and])/MUTUAL : λr y x. ¬r(any(λz. z = y), x) {2}
不 | 没有 | 没 => (P[v]/MUTUAL)/WITH[and] : λy r x. ¬r(any(λz. z = y), x) {2}
不 | 没有 | 没 => (P[v]/NP[and])/TV : λr y x. ¬r(any(λz. z = y), x) {2}
非 => MOD/OWN : λy n x. n(x) ∧ ¬belongs(x, y)
也 | 还 | 同时 | 均 | 全部 | 全 | 直接 | 会 | 要 | 部分 | 一共 | 总共 | 共 => P[X]/P[X] : λp. p {-0.3}
直接 | 相互 | 互相 | 彼此 | 同时 | 均 | 也 | 是否 | 是不是 | 有没有 | 是 | 有 | 之间 => MUTUAL/MUTUAL : λr. r {-0.2}
的 => S[v]\S[v] : λp. p {-2.5}
与 | 和 | 跟 | 同 => WITH[X]/NP[X] : λy. y
(只 | 仅[仅])(与 | 和 | 跟 | 同) => WITH[d]/NP : λy. only(y)
只 | 仅[仅] => TV[X]/TV[X] : λr y. r(only(y))
完全 | 全部 | 全程 | 全境 | 整个 | 全都 => TV[X]/TV[X] : λr y. r(only(y)) {0.5}
只有 | 仅有 | (正好 | 恰好 | 刚好)有 => (P[v]/R[role])/DET : λd r x. such(d(λz. true), r(x)) {0.5}
至少(与 | 和 | 跟 | 同) => (WITH[d]/N)/NUM[cl] : λk n. counted(n, λv. v ≥ k)
(至多 | 最多)(与 | 和 | 跟 | 同) => (WITH[d]/N)/NUM[cl] : λk n. counted(n, λv. v ≤ k)
至少 => ((P[v]/N)/NUM[cl])/TV[v] : λr k n. r(counted(n, λv. v ≥ k))
至少(有 | 拥有) => (P[v]/R[role])/NUM[cl] : λk r x. count(r(x)) ≥ k
至少(有 | 拥有) => (P[v]/MASS)/NUM : λk f x. f(x) ≥ k
[也 | 就 | 同时 | 同时也]是[其 | 它[的] | 自己[的] | 该(国 | 州)[的] | 本(国 | 州)[的] | 境内] => (SELF/N)/TOP : λs n o x. x = the(λz. n(z) ∧ s(z) ∧ belongs(z, o)) {-1}
不是[其 | 它[的] | 自己[的] | 该(国 | 州)[的] | 本(国 | 州)[的] | 境内] => (SELF/N)/TOP : λs n o x. ¬(x = the(λz. n(z) ∧ s(z) ∧ belongs(z, o))) {-1}
最 => TOP/CHOICE : λp. p
最(多 | 大 | 高)的 => TOP\A[num] : λf x. greatest(f(x))
的 => TOP\TOP : λp. p

# Determiners.
所有[的] | 全部[的] | 全体 => DET[all] : λn. any(n)
所有[的] | 全部[的] | 每[一](个 | 条 | 座) => DET[d] : λn. every(n) {-0.2}
所有[的] | 全部[的] | 那些 | 那个 | 那条 | 那座 => MOD : λn. n {-0.5}
各[个 | 大] => DET[all] : λn. any(n) {-1}
各[个 | 大 | 条 | 座] | 每[一][个 | 条 | 座] => DET[each] : λn. each(n) {0.3}
各 => HOW[X]/HOW[X] : λf. f
各 => DET[X]/DET[X] : λd. d {-0.5}
任何[一](个 | 条 | 座) | 任何 | 任一 | 任意[一个] => DET[d] : λn. any(n)
某[个 | 些] | 一些 => DET[d] : λn. some(n)
一(个 | 条 | 座) => DET[d] : λn. some(n) {-1.5}
[所]共(同 | 有)[的] => (N\OWN[and])/R[role] : λr y x. such(y, λz. r(z, x))
[所]共(同 | 有)[的] => ((Q\NP[and])\DET[wh])/R[role] : λr d y. asked(such(d(λx. such(y, λz. r(z, x))), λx. true))
有[没有]共(同 | 有)[的] => (S[q]\NP[and])/R[role] : λr y. ∃x. such(y, λz. r(z, x)) {0.5}
同时[也]是 | 同为 => (P[v]/R[role])/OWN[and] : λy r x. such(y, λz. r(z, x)) {2}
有 => DET[d] : λn. some(n) {-2.5}
的 => DET[X]\DET[X] : λd. d {-1}
其他[的] | 其它[的] | 别的 => MOD : λn x. n(x) ∧ other
不同[的] => MOD : λn. n
唯一[的] => MOD : λn x. n(x) ∧ first(1)
[在 | 位于 | 属于]同一[个 | 座] | 同(属 | 在)[一个] => (P[v]\WITH)/N : λn y x. belongs(x, the(λz. n(z) ∧ belongs(y, z)))
相同 | 一样 | 相等 => V[deg]\WITH : λy f x. f(x) = f(y) ∧ x ≠ y

# Coordination.
且 | 并且 | 而且 | 并 | 又 | 但[是] | 却 | 而[又] | 同时[又 | 也 | 还] | 也 | 还 | 但又 => conj : λp q. p ∧ q
或 | 或者 | 或是 | 要么 => conj : λp q. p ∨ q
和 | 与 | 及 | 以及 | 或[者] => conj[sum] : λp q. p ∨ q {-0.8}
既 | 不但 | 不仅 | 要么 => P[X]/P[X] : λp. p
@rule serial P => P[v]/P : λp q x. p(x) ∧ q(x) {-3}
和 | 与 | 跟 | 及 | 以及 | 还有 | 同 | 加[上] => (NP[and]\NP)/NP : λb a. both(a, b) {-0.3}
和 | 与 | 跟 | 及 | 以及 | 还有 => (NP[and]\NP)/NP : λb a. either(a, b) {-1.5}
或 | 或者 | 或是 => (NP[or]\NP)/NP : λb a. either(a, b) {-0.3}
@template exception() => MOD/BUT : λy n x. n(x) ∧ ¬(x = y)
@template exception() => (Q/Q)/BUT : λy q. among(λx. ¬(x = y), q) {1}
@template exception() => (Q\Q)/BUT : λy q. among(λx. ¬(x = y), q)
@template exception() => (P[v]/P)/BUT : λy p x. p(x) ∧ ¬(x = y)
@template exception() => ((Q\NP)/P)/BUT : λy p z. among(λx. ¬(x = y), asked(such(z, p))) {-0.5}
@template exception() => ((Q\NP)/(Q\NP))/BUT : λy q z. among(λx. ¬(x = y), q(z)) {-0.5}
除[了 | 去 | 开] | 不算 | 不包括 | 不包含 | 不含 | 不计 | 抛开 | 排除 | 去掉 => @exception()
[以 | 之]外[的] => BUT\NP : λy. y
@rule but NP => BUT : λy. y {-0.3}
除外 | 不算[在内] | 不计[入] | 不包括在内 => (Q\Q)\NP : λy q. among(λx. ¬(x = y), q)
(以 | 之)外[的] => MOD\NP : λy n x. n(x) ∧ ¬belongs(x, y) ∧ x ≠ y {-1}
(以 | 之)外[的] => MOD\NP : λy n x. n(x) ∧ ¬belongs(x, y) {-1.5}
还 => DET[X]/DET[X] : λd. d {-0.5}
还 | 各 | 又 => (Q\NP)/(Q\NP) : λq. q {-1}

# Several columns.
和 | 与 | 及 | 以及 | 跟 | 还有 => (A[list]\A)/A : λg f x. row(f(x), g(x))
(及 | 以及 | 和 | 与)(其 | 它[们][的] | 他们[的] | 各自的 | 对应的) | 及 | 以及 => (Q\Q)/A : λf q. select(q, λx. row(x, f(x))) {0.5}
[是](多少 | 什么 | 哪里) | 有多(大 | 高 | 长) => (Q\Q)\A : λf q. select(q, λx. row(x, f(x))) {-3}
它[们][的] | 其 => A[X]/A[X] : λf. f {-0.5}
@rule more HOW => Q\Q : λf q. select(q, λx. row(x, f(x))) {-4.5}

# Names as text.
叫[做 | 作] | [被]称(为 | 作) | 名(叫 | 为) | 名字(叫 | 是 | 为) | 名称(是 | 为) => P[v]/TEXT : λs x. name(x) = s
[的][英文](名字 | 名称 | 名)[中 | 里] => SPELT/SPELT : λp. p
[的][英文](名字 | 名称 | 名)[中 | 里](含[有] | 包含 | 带[有] | 有) => SPELT/TEXT : λs x. contains(name(x), s)
开头 | 开始 | 打头 => SPELT\TEXT : λs x. starts_with(name(x), s)
结尾 | 结束 => SPELT\TEXT : λs x. ends_with(name(x), s)
为名 | 命名 => SPELT\TEXT : λs x. name(x) = s
以 | 字母 => TEXT/TEXT : λs. s

@skip (换 | 另一 | 下一)个(问题 | 话题) | 换一个(问题 | 话题) | 再问[一](个[问题] | 下) | 问[个 | 点]别的 | 说点别的 | 好的 | [先]不(说 | 聊 | 谈 | 管)(这个 | 这些)[了] | 算了 | 话说
@skip 本身 | 自身 | 自己
