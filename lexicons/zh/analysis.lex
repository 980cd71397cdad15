# Summaries, groups, rankings, shares and orders, for questions about tables.

@include "common.lex"
@slashes *

@category AGG : e -> e   # 平均; [list] 最高和最低

平均[的] => AGG[num] : λv. mean(v)
总[的] | 合计 | 累计 => AGG[num] : λv. total(v)
最(大 | 高 | 多 | 长 | 晚 | 近 | 新 | 贵 | 好)[的] => AGG[num] : λv. maximum(v)
最(小 | 低 | 少 | 短 | 早 | 便宜 | 差)[的] => AGG[num] : λv. minimum(v)
[的](平均(值 | 数) | 均值) | 平均 => AGG[after] : λv. mean(v)
[的](总和 | 之和 | 总数 | 总量 | 总额 | 合计) | 加起来 | 一共 | 总共 => AGG[after] : λv. total(v)
[的]最(大 | 高)值 | 最(大 | 高 | 多) => AGG[after] : λv. maximum(v) {-0.5}
[的]最(小 | 低)值 | 最(小 | 低 | 少) => AGG[after] : λv. minimum(v) {-0.5}
和 | 与 | 及 | 以及 => (AGG[list]\AGG)/AGG : λh g v. row(g(v), h(v))
@rule list AGG => AGG[list]/AGG[list] : λg h v. row(g(v), h(v)) {-0.7}
@rule agg AGG[num] => A[X]/A[X] : λg f x. g(f(x))
@rule agg AGG[after] => A[num]\A[num] : λg f x. g(f(x)) {-0.3}
@rule agg AGG[list] => A[list]/A[num] : λg f x. g(f(x))
@rule agg AGG[list] => A[list]\A[num] : λg f x. g(f(x))
@rule agg AGG[num] => HOW[X]/HOW[X] : λg f x. g(f(x)) {-0.7}
不同[的] | 不重复[的] => A[X]/A[X] : λf x. distinct(f(x)) {0.3}
去重 | 不[要]重复 => Q\Q : λq. distinct(q)
[的](数量 | 数[目] | 人数 | 个数) => A[num]\A[num] : λf. f {-1}

[总](数量 | 数目 | 个数 | 人数 | 次数) | 总数 | 频率 | 出现[的]次数 => A[num] : λx. tallied(x) {-1}
[的][总](人数 | 次数 | 量) => E\N : λn. count(n) {-0.3}
[的][总](人数 | 次数 | 量) => A[num]\R : λr y. count(r(y)) {-0.7}
平均(每[个 | 位 | 名 | 家] | 一个) => ((Q/N)/DET[wh])/N : λm d n. avg(m, λx. count(λy. n(y) ∧ belongs(y, x))) {1}
平均(每[一] | 一) => ((Q/HOW)/N)/CL : λc n f. mean(f(some(n))) {1}
平均(每[一] | 一) => ((Q/A[num])/N)/CL : λc n f. mean(f(some(n))) {1}

# Groups.
@template grouping() => (Q/Q)/N : λn q. grouped_by(q, n)
@template grouping() => (Q\Q)/N : λn q. grouped_by(q, n) {-1}
每[一][个 | 种 | 位 | 名 | 家 | 类 | 所 | 条 | 门 | 项] | 各[个 | 种 | 类] | 不同[的] | 按[照] | 根据 => @grouping() {-0.5}
每[一] | 各 => DET[each]/CL : λc n. each(n) {0.3}
不同[的] => DET[each] : λn. each(n) {-1}
分别 | 各[自] => (Q/Q)\N : λn q. grouped_by(q, n) {-1}
分组 | 分类 | 划分 | 汇总 | 来看 => N\N : λn. n {-0.5}
[的]分布[情况] => Q\N : λn. grouped_by(count(λx. true), n)
@template period(n) => Q/Q : λq. grouped_by(q, n)
@template period(n) => OWN[each] : each(n)
每[一]年 | 各年[度] | 历年 | 按年[份] | 逐年 => @period(any_year)
每[个]季度 | 各季度 | 按季度 => @period(any_quarter)
每[个]月 | 各月 | 按月[份] | 逐月 => @period(any_month)
每[一]天 | 每日 | 按天 => @period(any_day)

# Rankings.
@template frequent(s) => P[adj] : λx. s(count(λy. belongs(y, x)))
@template frequent(s) => P[v]/P : λp x. s(count(λy. p(y) ∧ belongs(y, x))) {-0.7}
最(常见 | 常用 | 普遍 | 频繁 | 受欢迎 | 流行 | 热门 | 常) | [出现][的](次数 | 频率)最(多 | 高) | (人 | 人数 | 数量)最多 => @frequent(λv. greatest(v))
最(不常见 | 少见 | 罕见 | 不常用 | 不受欢迎) | [出现][的](次数 | 频率)最(少 | 低) | (人 | 人数 | 数量)最少 => @frequent(λv. least(v))
最多 | 主要[集中] => @frequent(λv. greatest(v)) {-1.5}
最少 => @frequent(λv. least(v)) {-1.5}
晚 | 新 | 近 | 好 | 贵 | 快 | 久 | 重 | 远 => @upper()
早 | 旧 | 差 | 便宜 | 慢 | 轻 => @lower()
@rule sup V => P[has]/A[num] : λv f. v(f) {-1}
@rule top NUM[cl] => MOD : λk n x. n(x) ∧ first(k) {-0.7}
前 => NUM[X]/NUM[X] : λk. k {-0.5}

# Orders. With no direction, they ascend.
@skip 排(序 | 列 | 个序) | 顺序 | 次序
[的](排名 | 排行[榜]) => Q\Q : λq. falling(by_amount(q)) {-1}
按[照] | 根据 | 依[据 | 照] | 以 => (Q/Q)/A : λf q. ordered_by(q, f) {2.5}
按[照] | 根据 | 依[据 | 照] | 以 => (Q\Q)/A : λf q. ordered_by(q, f) {2.5}
@template direction(d) => Q\Q : λq. d(q)
@template direction(d) => Q/Q : λq. d(q)
[按[照] | 以](升序 | 递增 | 正序 | 字母[表][的](顺序 | 升序 | 序) | 字典[顺]序) => @direction(λq. rising(q))
[按[照] | 以][字母[表][的][顺序[的]]](降序 | 递减 | 倒序 | 逆序) | (从 | 由)近(到 | 及 | 至)远 => @direction(λq. falling(q))
[按[照]](从 | 由)(小到大 | 低到高 | 少到多 | 短到长 | 早到晚 | 旧到新 | 远到近) | 先后 => @direction(λq. rising(by_amount(q)))
[按[照]](从 | 由)(大到小 | 高到低 | 多到少 | 长到短 | 晚到早 | 新到旧 | 近到远) => @direction(λq. falling(by_amount(q)))

# Shares and arithmetic.
@template share(k) => (Q\MOD)\N : λn m. k(count(m(n))) / count(n)
@template share(k) => (Q\OWN)\N : λn y. k(count(λx. n(x) ∧ belongs(x, y))) / count(n)
@template share(k) => (Q\OWN)\A[num] : λf y. k(total(f(y))) / total(f(some(λx. true)))
[所]占[的]百分(比 | 之几 | 之多少) | [的](百分比 | 占比) => @share(λv. 100 * v) {0.5}
[所]占[的](比例 | 比重) | [的](比例 | 比重) => @share(λv. v) {0.5}
乘[以] | × => (A[num]\A[num])/A[num] : λg f x. f(x) * g(x)
除以 | / => (A[num]\A[num])/A[num] : λg f x. f(x) / g(x)
加[上] | + => (A[num]\A[num])/A[num] : λg f x. f(x) + g(x)
减[去] => (A[num]\A[num])/A[num] : λg f x. f(x) - g(x)
和 | 与 => ((A[num]\A[num])/GAP)/A[num] : λg d f x. f(x) - g(x)
[的]差(值 | 额) => GAP : true
