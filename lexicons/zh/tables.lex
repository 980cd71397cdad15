# Chinese for users' own tables. Content words come from the schema as slots, through the first
# templates. An `any_...` constant is whichever column that concept of lexicons/en/columns.toml finds.

@include "common.lex"
@include "analysis.lex"
@include "concepts.lex"
@slashes *

@template table(p) => N : p
@template column_noun(p) => N : p {-0.5}
@template column(f) => A[num] : f
@template number_column(f) => A[num] : f
@template link(f) => A[ent] : f {-0.3}
@template link(f) => N : λx. ∃y. x = f(y) {-0.5}
# The verbs of glossary.toml. They are mostly passed over.
@template light_verb() => P[v] : λx. ∃y. belongs(y, x) {-2.5}

<cell> => NAME : λv. v
<date> => NUM[n] : λv. v {0.5}

# Words that say only that things are connected. The schema says how.
@skip 的 | 地 | 之 | 所 | 过 | 着 | 得 | 是 | 为 | 有 | 拥有 | 具有 | 在 | 于 | 位于 | 属于 | 从 | 由 | 被 | 把 | 将 | 对 | 向 | 以 | 与 | 和 | 跟 | 及 | 以及
@skip 中 | 里[面] | 内 | 当中 | 之中 | 其中 | 并[且] | 且 | 而[且] | 也 | 还 | 又 | 再 | 就 | 则 | 同时 | 然后 | 另外 | 只 | 仅 | 吗 | 么 | 那 | 好[的] | 能 | 可以 | 会 | 要 | 需要
@skip 所有 | 全部 | 全体 | 整个 | 每[一][个 | 位 | 名 | 种 | 条 | 家] | 各[个 | 种 | 位] | 任何 | 一些 | 某[个 | 些] | 个 | 这[些 | 个 | 里] | 那[些 | 个 | 里] | 该 | 此
@skip 包含 | 包括 | 含有 | 带[有] | 关于 | 出现 | 可用 | 所谓 | 进行 | 方面 | 让 | 使 | 至今 | 更多 | 才 | 那么多 | 剩[下 | 余] | 分别是
@skip [记录]在(案 | 册) | (档案 | 名册)(中 | 里) | (我们 | 咱们 | 本)(公司 | 店 | 学校) | 存档
@skip 他[们] | 她[们] | 它[们] | 其 | 我[们] | 你[们] | 们 | 大家 | 自己 | 告诉 | 给我 | 帮我 | 出[来] | 下来 | 起来
@skip 对应 | 相应 | 相关 | 所在 | 所属 | 叫[做 | 作] | 名(为 | 叫) | [被]称为 | 不同 | 不重复 | 唯一 | 可能 | 现有 | 已[经] | 曾[经] | 正在 | 目前 | 现在 | 当前 | 到目前为止
@skip 信息 | 数据 | 资料 | 情况 | 记录 | 列表 | 名单 | 清单 | 结果 | 值 | 号 | 年 | (数据库 | 表[格] | 系统 | 文件)(中 | 里) | 一共 | 总共 | 共[计] | 总计 | 总有 | 至少[有]一(个 | 次 | 名 | 位 | 门 | 项)
@skip $ | ¥ | 元 | 块[钱] | 美元 | 人民币 | % | \#

趟 | 栋 | 幢 | 间 | 起 | 封 | 届 | 节 | 册 | 幅 | 份 | 套 | 批 | 轮 | 单 | 样 | 枚 | 块 | 层 | 道 | 则 | 班 | 列 | 行 | 组 | 户 => CL : true

@rule link  NP => P[v] : λy x. belongs(x, y) {-0.7}
@rule where P => Q/Q : λp q. among(p, q) {-2}
@rule where P => Q\Q : λp q. among(p, q) {-2.5}
@rule mod   P[v] => MOD : λp n x. n(x) ∧ p(x) {-2.5}
@rule named NAME => N\N : λy n x. n(x) ∧ x = y {-1}
@rule noun  NAME => N : λy x. x = y {-2}
@rule cmpd  N => A[num]/A[num] : λm f x. f(the(λy. m(y) ∧ belongs(y, x))) {-1}
@rule cell  N => A[ent] : λn x. the(λy. n(y) ∧ belongs(y, x)) {-2.5}
@rule key   NUM[n] => N\N : λk n x. n(x) ∧ any_id(x) = k {-1}
号 => MOD\NUM[n] : λk n x. n(x) ∧ any_id(x) = k {-0.5}
的 => N\P : λp. p {-2}
的 => (A[num]\N)/A[num] : λf m x. f(the(λy. m(y) ∧ belongs(y, x))) {-1}
人 | 人员 | 人们 | 大家 => N : any_person {-1}
人 | 记录 | 数据 | 条目 | 东西 | 行 => N : λx. true {-2}

# Asking for columns.
@rule all  A[num] => E : λf. f(some(λx. true)) {-1}
@rule all  A[list] => NP[list] : λf. select(some(λx. true), f) {-1}
@rule attr MOD => NP[list]/A[list] : λm f. select(some(m(λx. true)), f) {-1}
@rule attr MOD => E/A[num] : λm f. f(some(m(λx. true))) {-1}
@rule all  HOW => Q : λf. f(some(λx. true)) {-1.5}
@rule list A => A[list]/A : λf g x. row(f(x), g(x)) {-1.2}
(是 | 为)(多少 | 几) | [是](怎么样 | 怎样 | 如何 | 什么样)[的] | 有谁 | 是哪些人 | 是哪(门 | 种 | 款 | 本 | 家) => Q\NP : λy. y {0.3}
@template value() => HOW[d]\A : λf. f
@template value() => Q\NP[list] : λy. y
[是 | 有]多(大 | 高 | 长 | 久 | 重) | 是(什么时候 | 哪[一](天 | 年)) | [是]在哪[里 | 儿] => @value()
[有](哪些 | 什么 | 哪[一][个 | 种]) | [有](多少 | 几)[个] => HOW[d]/A : λf. f {-0.7}
[有](多少 | 几) => HOW[d]/A[num] : λf y. total(f(y)) {-1}
[有](多少 | 几) => (HOW[d]/A[num])/CL : λc f. f {-0.7}
[有](多少 | 几) => (HOW[d]/A[num])/CL : λc f y. total(f(y)) {-1}
[有 | 是](多少 | 几)[人 | 次 | 个 | 钱] => HOW[d]\A[num] : λf. f {-0.3}
[一共 | 总共 | 共][有](多少 | 几)[个 | 名 | 位](人 | 次) | [有](多少 | 几)(个 | 条 | 种 | 名 | 位) => Q\N : λn. count(n) {-0.5}
[一共 | 总共 | 共][有](多少 | 几)[个 | 名 | 位 | 条](人 | 次 | 记录) => Q\OWN : λy. count(λx. belongs(x, y)) {-1}
[所有 | 全部][的][详细 | 具体 | 基本 | 相关 | 完整][的](信息 | 资料 | 情况 | 数据) | 详情 | 细节 | 一切 => A[num] : λx. everything(x)
记录 => A[num] : λx. everything(x) {-1.5}
@rule whole NP[all] => Q : λy. everything(y) {-3.5}
@rule whole E => Q : λy. everything(y) {-4}
是什么样[子]的 | 是(什么 | 哪些) | 有哪些 => Q\NP : λy. everything(y) {-3}

# More columns, in the same sentence or the next.
@rule show A => Q\Q : λf q. showing(q, f) {-2.5}
(他 | 她 | 它)[们][的] | 其 => (Q\Q)/A : λf q. showing(q, f)
同时 | 也 | 还[有] | 并[且] | 以及 | 和 | 及 | 与 | 包括 | 另外 => (Q\Q)/A : λf q. adding(q, f) {-0.7}
以及 | 和 | 及 | 还有 => (Q\Q)/Q : λr q. alongside(q, r) {-1.5}
@rule more HOW => Q\Q : λf q. adding(q, f) {-3}
是(什么 | 多少 | 谁) | 有哪些 => Q\Q : λq. q {-1.5}

# Conditions on a column.
@rule deg  TEXT => DEG[eq] : λs v. v = s {-0.5}
@rule deg  DEG[eq] => V[deg] : λd f x. d(f(x)) {-0.5}
@rule has  A[num] => P[has]\DEG : λf d x. d(f(x)) {-0.8}
@rule has  A[ent] => P[has]\NAME : λf y x. f(x) = y {-0.7}
@rule has  A[num] => P[v] : λf x. ∃y. y = f(x) {-3.5}
@rule date DEG => P[has] : λd x. d(any_date(x)) {-1.2}
@rule size DEG => P[has] : λd x. d(any_measured(x)) {-2.5}
@rule times DEG => P[has] : λd x. d(count(λy. belongs(y, x))) {-2.5}
是 | 为 | 等于 | 叫 => V[deg]/DEG : λd f x. d(f(x))
是 | 为 | 等于 => V[deg]/NP[or] : λy f x. f(x) = y {-0.5}
不[是 | 为 | 等于 | 在 | 叫] | 没[有] | 非 | != => V[X]/V[X] : λv f x. ¬v(f, x)
不 | 没[有] | 未 | 从(未 | 没[有] | 不) | 尚未 | 还没[有] | 不是 | 无 => P[v]/P : λp x. ¬p(x) {-0.3}
(没[有] | 缺[少 | 失] | 无 | 未填[写]) => P[has]/A : λf x. ¬∃y. y = f(x)
为空 | 是空的 | 缺失 | 未知 | 空白 => V[deg] : λf x. ¬∃y. y = f(x)
不为空 | 非空 | 已知 => V[deg] : λf x. ∃y. y = f(x)
[中 | 里](包含 | 含[有] | 带[有] | 包括 | 有 | 提到 | 出现) | 关于 => V[deg]/TEXT : λs f x. contains(f(x), s)
[中 | 里](不含[有] | 不包含 | 没有) => V[deg]/TEXT : λs f x. ¬contains(f(x), s)
开头 | 开始 | 打头 => V[deg]\TEXT : λs f x. starts_with(f(x), s)
结尾 | 结束 => V[deg]\TEXT : λs f x. ends_with(f(x), s)
单词 | 字符[串] | 子串 | 关键(词 | 字) => TEXT/TEXT : λs. s
字[样] | 这个(词 | 字) | 一词 => TEXT\TEXT : λs. s
[之 | 以]后 => DEG[c]\NUM : λk v. v > k
[之 | 以]前 => DEG[c]\NUM : λk v. v < k
(及 | 或)(之 | 以)后 | 以来 | 起 => DEG[c]\NUM : λk v. v ≥ k
(及 | 或)(之 | 以)前 => DEG[c]\NUM : λk v. v ≤ k
晚于 | 迟于 | 不止 => DEG[c]/NUM : λk v. v > k
早于 => DEG[c]/NUM : λk v. v < k
不早于 => DEG[c]/NUM : λk v. v ≥ k
不晚于 | 截至 | 截止[到] => DEG[c]/NUM : λk v. v ≤ k
年[度 | 份] | 岁 | 分 | 天 | 人 | 星 => NUM[n]\NUM[n] : λk. k {-0.3}
平均(值 | 数 | 水平 | 线) | 均值 | 平均 => NUM[n] : alike {-0.5}
多(个 | 次 | 名 | 位 | 场 | 种 | 门 | 项) => DEG[c] : λv. v > 1
为正[数] => DEG[c] : λv. v > 0
为负[数] => DEG[c] : λv. v < 0

# The units of kb/tables.pl.
毫秒 => UNIT : millisecond
秒[钟] => UNIT : second
分钟 => UNIT : minute
[个]小时 => UNIT : hour
字节 => UNIT : byte
kb => UNIT : kilobyte
mb | 兆 => UNIT : megabyte
gb => UNIT : gigabyte
