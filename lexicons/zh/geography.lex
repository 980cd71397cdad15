# Words for the built-in geography, beyond its labels.

@include "function.lex"
@slashes *

# There is only the present.
@skip 只[要 | 需 | 列 | 给](名字 | 名称 | 国名 | 州名)[就行 | 就好 | 即可] | (名字 | 名称)(就行 | 就好 | 即可)
@skip (数据[库] | 资料)(里 | 中)[收录[了]] | 从头到尾
@skip 现在 | 目前 | 如今 | 当前 | 当今 | 现今 | 按字母顺序

# Without 州, 纽约 and 华盛顿 are the cities; without 市, 新加坡 is the country.
<continent> => NAME : λv. v
<planet>    => NAME : λv. v
<country>   => NAME : λv. v
<state>     => NAME : λv. v {-0.6}
<city>      => NAME : λv. v {-0.5}
<river>     => NAME : λv. v {-1}
<lake>      => NAME : λv. v {-1}
<mountain>  => NAME : λv. v {-1}
<spot>      => NAME : λv. v {-1.5}

# Everything is in the world.
@template everywhere() => MOD : λn. n {1.5}
@template everywhere() => Q/Q : λq. q {1}
@template everywhere() => S[q]/S[q] : λp. p {1}
@template everywhere() => GRADE/GRADE : λg. g {1}
@template everywhere() => V[X]/V[X] : λv. v {1}
[在](世界 | 全世界 | 全球 | 地球 | 整个世界)[上 | 范围内][的] | 世上 => @everywhere()

国 | 主权国家 | 独立国家 => @kind(country) {-0.5}
洲 => @kind(continent)
大陆 => @kind(continent) {-0.5}
州份 => @kind(state)
市 | 城 | 镇 | 城镇 | 小镇 | 都市 => @kind(city) {-0.3}
河 | 江 | 江河 | 河川 => @kind(river)
湖 => @kind(lake)
山 | 峰 | 高山 => @kind(mountain)
高峰 => @noun(mountain) {-1.5}
大城市 => @noun(λx. city(x) ∧ major(x)) {-1.5}
大河 => @noun(λx. river(x) ∧ major(x)) {-1.5}
大湖 => @noun(λx. lake(x) ∧ major(x)) {-1.5}
重要 | 大型 => @adjective(major)
五大湖 => @noun(great_lake) {2}
七大洲 => @noun(continent) {2}
@template namesake(p) => NP[X]\NP[X] : λy. qua(y, p) {-0.5}
这[两 | 三]个国家 | 两国 | 三国 => @namesake(country)
这[两 | 三]个州 | 两州 => @namesake(state)
这[两 | 三](个 | 座)城市 => @namesake(city)

# Countries by one character each: 中日韩三国.
@category SHORT : e
中 => SHORT : china:country
美 => SHORT : united_states:country
日 => SHORT : japan:country
韩 => SHORT : south_korea:country
朝 => SHORT : north_korea:country
英 => SHORT : united_kingdom:country
法 => SHORT : france:country
德 => SHORT : germany:country
意 => SHORT : italy:country
俄 => SHORT : russia:country
印 => SHORT : india:country
加 => SHORT : canada:country
墨 => SHORT : mexico:country
澳 => SHORT : australia:country
越 => SHORT : vietnam:country
泰 => SHORT : thailand:country
蒙 => SHORT : mongolia:country
两国 => (NP[and]\SHORT)\SHORT : λb a. both(a, b)
三国 => ((NP[and]\SHORT)\SHORT)\SHORT : λc b a. both(a, both(b, c))

首都[城市] | 国都 => @noun(national_capital)
首府[城市] | 州府 | 省会 => @noun(state_capital)
州首府 => @noun(state_capital) {2}
首都[城市] | 国都 => @role(capital_of)
首府[城市] => @role(capital_of) {-2.5}
首府[城市] | 州府 | 州首府 | 省会 | 省府 | 州政府所在地 => @role(λx. capital_of(qua(x, state)))
首都 | 首府 | 州府 => NAME/NAME : λy. qua(y, city) {-2}
首府 => NAME\NAME : λy. qua(y, city) {-3}
# A capital in the singular is the only one, so a continent has none.
[的]首都(是(什么 | 啥 | 哪[里 | 儿 | 个 | 座][城市]) | 在哪[里 | 儿]) => Q\NP[name] : λy. exactly(λx. capital(x) ∧ loc(x, qua(y, continent)), 1) {0.9}
[陆上 | 陆地]邻国 | 周边国家 | 邻居 => @role(neighbor)
邻州 => @role(λx. neighbor(qua(x, state))) {0.5}
(周边 | 周围 | 旁边 | 四周 | 边上)[的] => R[gap]/N : λn y x. n(x) ∧ borders(x, y)
在 | 位于 => (P[v]/EDGE)/OWN : λy e x. borders(x, y)
周边 | 周围 | 旁边 | 隔壁 | 边(境 | 界)[线][上] => EDGE : true
@category BESIDE : t
(与 | 和 | 跟)(它 | 之 | 其)(接壤 | 相邻 | 交界 | 为邻) => (Q\NP[name])\NP[wh] : λz y. asked(such(z, λx. borders(x, y)))
(与 | 和 | 跟)(它 | 之 | 其)(接壤 | 相邻 | 交界 | 为邻) => BESIDE : true
周边 | 周围 | 旁边 | 四周 => ((Q\NP[name])/BESIDE)/NP[wh] : λz e y. asked(such(z, λx. borders(x, y)))
# A mountain or a lake on a border is in both places.
[之间][的](边(境 | 界)[线][上] | 交界[处 | 地带]) => NP[wh]\NP[wh] : λy. y {-2}
[之间][的](边(境 | 界)[线][上] | 交界[处 | 地带]) => GAP : true
和 | 与 | 跟 => (((P[v]\TV[of])\NP[name])/GAP)/NP[name] : λb g a r x. r(a, x) ∧ r(b, x) {1}
和 | 与 | 跟 => (((MOD\NP[name])/END)/GAP)/NP[name] : λb g e a n x. n(x) ∧ belongs(x, a) ∧ belongs(x, b)
和 | 与 | 跟 => (((Q\NP[name])/NP[wh])/GAP)/NP[name] : λb g y a. asked(such(y, λx. belongs(x, a) ∧ belongs(x, b))) {1}
和 | 与 | 跟 => (((Q\NP[name])/NP[wh])/AMID)/NP[name] : λb g y a. asked(such(y, λx. belongs(x, a) ∧ belongs(x, b)))
(共有 | 共享 | 分享 | 共同拥有) => TV[v] : λy x. belongs(y, x)
管[辖] => P[v]\P[v] : λp. p {-1}

最高(点 | 处 | 的(点 | 地方 | 地点)) | 海拔最高(点 | 的(点 | 地方 | 地点)) => @noun(λx. mountain(x) ∧ greatest(elevation(x))) {1}
最低(点 | 处 | 的(点 | 地方 | 地点)) | 海拔最低(点 | 的(点 | 地方 | 地点)) => @noun(λx. spot(x) ∧ least(elevation(x))) {1}
最高(点 | 处) | [制]高点 => @role(high_point) {-1}
最高峰 => @role(high_point) {-2.5}
最低(点 | 处) => @role(low_point) {-1}
最高海拔 => @quantity(λx. elevation(high_point(x))) {1}
(有 | 拥有)最高[的]海拔 => P[v] : λx. greatest(elevation(high_point(x)))
最低海拔 => @quantity(λx. elevation(low_point(x))) {1}
[海拔]最高(点 | 处 | 的地方)(在 | 是)(哪[里 | 儿] | 什么地方) => Q\OWN : λy. high_point(y) {3}
[海拔]最低(点 | 处 | 的地方)(在 | 是)(哪[里 | 儿] | 什么地方) => Q\OWN : λy. low_point(y) {3}
[海拔]最低(点 | 处 | 的地方)在(哪[里 | 儿] | 什么地方) => Q : argmin(spot, elevation) {3}
[海拔]最高(点 | 处 | 的地方)在(哪[里 | 儿] | 什么地方) => Q : argmax(mountain, elevation) {3}

人 | 人口 | 居民 | 公民 | 市民 => @mass(population)
人口(数[量 | 目] | 规模) | 人数 | (居民 | 市民)[人]数 | 常住人口 => @quantity(population) {0.5}
人 | 居民 => @quantity(population) {-1}
百万[级]人口[级] => P[has] : λx. population(x) ≥ 1000000 {1}
千万[级]人口[级] => P[has] : λx. population(x) ≥ 10000000 {1}
人 => NUM[u]\NUM[n] : λk. qua(k, λv. ∃x. population(x) = v) {-0.5}
[有](多少 | 几)[个](人 | 人口 | 居民)(住 | 居住 | 生活)在 => Q/NP : λy. population(y)
(住 | 居住 | 生活)在 => OWN[X]/NP[X] : λy. y
(国土 | 领土 | 土地 | 占地 | 水域 | 湖面)面积 | 国土 | 领土 | 占地 | 幅员 | 面积大小 => @quantity(area)
密度 => @quantity(density)
人口(稠密 | 密集) | 拥挤 | 稠密 | 密集 => @more(density)
人口(稀疏 | 稀少) | 地广人稀 | 稀疏 => @less(density)
人口最(稠密 | 密集 | 密) => P[has] : λx. greatest(density(x)) {1}
人口最(稀疏 | 稀少) => P[has] : λx. least(density(x)) {1}
稠密 | 密集 => DIM[deg] : λg f. g(λa b. a, density) {-2}
稀疏 | 稀少 => DIM[deg] : λg f. g(λa b. b, density) {-2}
[平均]每平方(公里 | 千米)[的][平均](人口 | 人数) => @quantity(λx. convert(density(x), per_square_kilometre))
[平均]每平方英里[的][平均](人口 | 人数) => @quantity(λx. convert(density(x), per_square_mile))
[平均]每平方(公里 | 千米)[有]多少人 => @how(λx. convert(density(x), per_square_kilometre))
[平均]每平方英里[有]多少人 => @how(λx. convert(density(x), per_square_mile))
每平方(公里 | 千米) => NUM[u]/NUM : λk. measure(k, per_square_kilometre)
每平方英里 => NUM[u]/NUM : λk. measure(k, per_square_mile)
辽阔 | 广阔 => @more(area)
[国土 | 领土 | 幅员][有]多(辽阔 | 广阔) => @how(area)
辽阔 | 广阔 | 广 => @upper()

全长 | 总长[度] | 河长 => @quantity(length) {-0.5}
总长 => A[sum] : λy. total(length(y)) {0.3}
长 => @more(length)
短 => @less(length)
长 => @extent(length)
[有 | 是]多长 => @how(length)
长于 => P[adj]/NP : λy x. length(x) > length(y)
短于 => P[adj]/NP : λy x. length(x) < length(y)

高度 | 海拔高度 | 高程 => @quantity(elevation)
高 => @more(elevation)
低 | 矮 => @less(elevation)
矮 => @lower()
高 => @extent(elevation)
[有 | 是]多(高 | 低) => @how(elevation)
高于 | 高过 => P[adj]/NP : λy x. elevation(x) > elevation(y)
低于 => P[adj]/NP : λy x. elevation(x) < elevation(y)
海平面 => NUM[u] : measure(0, metre)

[是(哪[里 | 儿] | 什么 | 多少)]((带上 | 附上 | 注明 | 写上 | 列上 | 标上)(国[家] | 州)名[字 | 称] | [请]把(国[家] | 州)名[字 | 称][也](列上 | 带上 | 写上 | 列出[来]))
    => (Q\OWN)\A : λf y. select(y, λx. row(x, f(x)))
(及 | 以及 | 和 | 与)(各[个] | 每(个 | 条 | 座))(国[家] | 州 | 城市 | 河[流] | 山 | 湖)[的] => (Q\Q)/A : λf q. select(q, λx. row(x, f(x))) {2}
@template spelt(c) => SPELT/TEXT : λs x. c(name(x), s) ∨ c(chinese_name(x), s) {0.5}
[的][中文](名字 | 名称 | 名)[中 | 里](含[有] | 包含 | 带[有] | 有) => @spelt(λa b. contains(a, b))

[两个字母的 | 邮政 | 国家 | 英文](缩写 | 代码 | 简写) => @quantity(code)

[相]接壤 | 相邻 | 毗邻 | 交界 | 相连 | 相接 | 邻接 | 为邻 | 紧邻 | 紧挨[着] | 挨着 | 靠着 | 比邻 | 搭界 | (是[不是] | 做 | 互为)邻(国 | 居 | 州)
    | 有[共同[的] | 陆地](边界 | 边境)[线] | 共享边界 | 接不接壤 | 接壤不接壤 | 相不相邻 | 挨不挨着 => @mutual(borders)
接壤 | 相邻 | 毗邻 | 邻接 | 紧邻 | 挨着 | 临 | 濒临 | 邻近 | 临近 | 靠着 | 靠近 => @mutual(beside) {-1}
环绕 | 包围 | 围绕 => @verb(borders)

流经 | 流过 | 经过 | 穿过 | 穿越 | 贯穿 | 途经 | 流进 | 横穿 | 横贯 | 纵贯 | 通过
    => @verb(λx y. loc(qua(x, river), y))
# A-not-A asks yes or no, so 哪些河流不流经 cannot have it.
流不流经 | 经不经过 | 流没流经 => (S[q]\NP)/NP : λy x. loc(qua(x, river), y)
跨[越] | 横跨 | 地跨 => @verb(loc)
挨着 | 靠着 | 紧挨[着] | 毗邻 | 濒临 => @verb(λx y. loc(qua(x, lake), y)) {-1}
一路[上] | 沿途 | 先后 | 全程 | 途中 => P[X]/P[X] : λp. p {-0.5}
跨国[的] => MOD : λn x. n(x) ∧ count(λy. country(y) ∧ loc(x, y)) > 1
@template around(r) => R[gap]/N : λn y x. n(x) ∧ r(x, y)
@template around(r) => ((NP[X]\OWN)/N)/DET[X] : λd n y. d(λx. n(x) ∧ r(x, y))
(周边 | 周围 | 旁边 | 四周 | 边上)[的 | [都]是] => @around(borders)
(沿岸 | 沿线 | 流域 | 周边 | 周围 | 边上 | 沿途)[的 | [都]是] => @around(beside) {-0.5}
沿岸 | 沿线 | 流域[内] | 岸边 => (P[v]\TV[of])\NP : λy r x. beside(x, y)
环绕 | 包围 | 围绕 => @verb(beside) {-1}
夹在 => TV[v] : λy x. borders(x, y)
之间 | 中间 => NP[wh]\NP[wh] : λy. y {-1}
[的](领土 | 国土) => NP[X]\NP[X] : λy. y {-3}
定都[在 | 于] => @verb(λx y. capital_of(x) = y)
定都[在 | 于]哪[里 | 儿] => Q\NP : λy. capital_of(y) {1}
把 | 将 => (P[has]/A[ent])/NP : λy f x. f(x) = y {-0.5}

# A bare number is of people: 超过五百万的州.
@rule people DEG[c] => P[adj] : λd x. d(population(x)) {-1.7}

# Phrases that say exactly what English "capital" and "the ... that" do.
首都或首府 => @noun(capital) {4}
的那(个 | 条 | 座) => (E/N)\P : λp n. the(λx. n(x) ∧ p(x)) {0.5}
是哪一座城市 => Q\NP[role] : λy. the(λx. city(x) ∧ y = x) {3}
流过 => TV[v] : λy x. such(x, λw. river(w) ∧ loc(w, y)) {0.3}
包括哪些 => (Q\OWN)\R[role] : λr y. the(r(y)) {3}
