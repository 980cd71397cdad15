# General words for whichever column holds an age, a price or a date.

@include "common.lex"
@slashes *

岁 => P[has]\DEG : λd x. d(any_age(x))
岁以上 => P[has]\NUM[n] : λk x. any_age(x) > k {2}
岁以下 => P[has]\NUM[n] : λk x. any_age(x) < k {2}
岁(及 | 或)以上 => P[has]\NUM[n] : λk x. any_age(x) ≥ k
岁(及 | 或)以下 => P[has]\NUM[n] : λk x. any_age(x) ≤ k
年长 | 老 | 大 => @more(any_age)
年轻 | 小 => @less(any_age)
年长 | 老 | (年龄 | 年纪)大 => @less(any_birth) {-0.5}
年轻 | (年龄 | 年纪)小 => @more(any_birth) {-0.5}
古老 | 老 | 悠久 | 早 => @less(any_start) {-1}
新 => @more(any_start) {-1}
[有]多大[年纪 | 岁数] | [有](几 | 多少)岁 => @how(any_age)

晚 | 新 | 近 | 后 => @more(any_date) {-0.3}
早 | 先 => @less(any_date) {-0.3}
最(近 | 后 | 新)[的]一(次 | 个 | 笔 | 条 | 单) => P[adj] : λx. greatest(any_date(x))
第一(次 | 个) | 首次 => P[adj] : λx. least(any_date(x)) {-0.5}
[是][在](什么(时候 | 时间) | 何时 | 哪[一]天) => @how(any_date)
[是][在]哪[一]年 => @how(any_date) {-1}
[是][在](什么(时候 | 时间) | 何时 | 哪[一](天 | 年)) => HOW[d]/A[num] : λf. f
日期 | 时间 => @quantity(any_date) {-1.5}
[是][在 | 位于 | 来自](哪[里 | 儿] | 什么地方 | 何处) | 是哪[里 | 儿][的]人 => @how(any_place)
地方 | 地点 => @quantity(any_place) {-1.5}
谁 | 哪些人 | 什么人 => NP[wh] : which(any_person)
从 => P[has]/TEXT : λs x. any_origin(x) = s
到 | 去[往] | 飞往 | 开往 | 前往 => P[has]/TEXT : λs x. any_destination(x) = s
到 | 至 | 飞往 | 开往 => (P[has]\TEXT)/TEXT : λb a x. any_origin(x) = a ∧ any_destination(x) = b {1.5}
名字 | 名称 | 姓名 => @quantity(name) {-1}

贵 | 昂贵 => @more(any_price)
便宜 | 廉价 => @less(any_price)
[要 | 卖 | 是]多少钱 | [有]多贵 => @how(any_price)
[花 | 消费 | 赚 | 卖][了]多少钱 => HOW[d] : λy. total(any_revenue(y)) {-0.5}
(卖[出 | 掉] | 售出 | 销售 | 买)[了](多少 | 几)[个 | 件 | 本 | 台 | 份 | 套 | 瓶 | 盒 | 箱 | 辆 | 张] => HOW[d] : λy. total(any_quantity(y)) {2}
(卖[出 | 掉] | 售出 | 销售 | 买)[了](多少 | 几)[个 | 件 | 本 | 台 | 份 | 套] => (Q\NP)/NP[name] : λz y. total(any_quantity(some(λx. belongs(x, y) ∧ belongs(x, z)))) {2}
(买 | 购买 | 订 | 订购 | 卖)[了 | 过]([些](什么 | 啥)[东西] | 哪些东西) => Q\NP : λy. the(λx. any_item(x) ∧ belongs(x, y)) {3}
[赚 | 挣]多少[钱] => @how(any_pay) {-1}
收入 | 赚 | 挣 => @quantity(any_pay) {-1}
@template amount(f) => A[num] : λx. total(f(x))
@template amount(f) => A[num] : f {-0.5}
销售(额 | 总额 | 收入) | 营业额 | 营收 | 收入 | 消费[额 | 金额 | 总额] | 花费 | 花[的]钱 | 业绩 => @amount(any_revenue) {-0.7}
销量 | 销售量 => @amount(any_quantity) {-0.7}
(消费 | 花[的]钱 | 花费)[得 | 的]最(多 | 高) | 业绩最好 => P[adj] : λx. greatest(total(any_revenue(x)))
畅销 | 好卖 | 卖得(好 | 多) => @more(λx. total(any_quantity(x))) {-0.5}
卖得最(好 | 多) => P[adj] : λx. greatest(total(any_quantity(x)))
缺货 | 没[有]库存 | 售罄 => @adjective(λx. any_stock(x) = 0) {0.5}
有(货 | 库存) => @adjective(λx. any_stock(x) > 0)

高 => @more(any_height)
矮 | 低 => @less(any_height)
[有]多高 => @how(any_height)
高于 => P[has]/NUM : λk x. any_height(x) > k {-1}
低于 | 矮于 => P[has]/NUM : λk x. any_height(x) < k {-1}
重 => @more(any_weight)
轻 => @less(any_weight)
[有]多重 => @how(any_weight)
长 | 久 => @more(any_length)
短 => @less(any_length)
[有]多(长[时间] | 久) => @how(any_length)
快 => @more(any_speed)
慢 => @less(any_speed)
好 | 优秀 => @more(any_rating) {-0.5}
差 => @less(any_rating) {-0.5}
排名最(高 | 好 | 靠前) => P[has] : λx. least(any_rank(x)) {0.5}
排[名 | 在]前 => P[has]/NUM : λk x. least(any_rank(x)) ∧ first(k) {1}
排名最(低 | 差 | 靠后) => P[has] : λx. greatest(any_rank(x)) {0.5}
