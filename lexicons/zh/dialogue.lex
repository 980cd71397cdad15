# What only a follow-up can say. `earlier` becomes each thing that the turns before have mentioned,
# and ∅ is a pronoun that is left unsaid at the start. The cues of dialogue.toml may be passed over.

@include "categories.lex"

@skip 再 | 现在 | 然后 | 接下来 | 好[的] | 又 | 把 | 将 | 上 | 出来 | 列 | 列上 | 写上 | 标上 | 标出 | 看 | 就行 | 就好 | 即可 | 吧 | 说错了 | 不对 | 能 | 可以 | 能不能 | 不好意思 | 抱歉 | 明白 | 知道了 | 原来如此 | 不错 | 很好 | 有意思 | 行 | 等等 | 搞错了 | 打错了 | 不是
@skip 接着 | 继续 | 查 | 换[一]个 | 同样[的](问题 | 地) | 我 | 想 | 要 | 回到 | 说回 | 个
@skip [的]结果 | 列表 | 上面[的] | 刚才[的] | 前面[的] | 一列 | 还 | 剩 | 剩下 | 就 | 情况 | 数据 | 信息

它[们] | 他[们] | 她[们] | (这 | 那)(个 | 条 | 座 | 些 | 里 | 儿 | 边) | 当地 | (这 | 那)(几 | 两 | 三 | 四 | 五)(个 | 条 | 座) | 两(个 | 条 | 座) | (州 | 国 | 境)内 | [这](两 | 二 | 三)者 | [它们 | 他们 | 这]俩 | 上述 | 其
    => NP[name] : earlier
(这 | 那)[一](个 | 条 | 座 | 片) | (这 | 那)些 | 该 | 此 | (这 | 那)(几 | 两 | 三 | 四 | 五)(个 | 条 | 座) | [这](两 | 三) | 两(个 | 条 | 座) | 这俩 | 上述 | 这
    => NP[name]/N : λn. qua(earlier, n) {0.5}
(剩下 | 剩余 | 其余 | 余下)[的] => NP[name] : earlier
(剩下 | 剩余 | 其余 | 余下)[的] => NP[name]/N : λn. qua(earlier, n) {0.5}
(剩下 | 剩余 | 其余 | 余下)[的] => PART : earlier
前者 | [排]第一(个 | 条 | 座 | 名 | 位)[的] | 排第一的 => NP[name] : first_one
[排]第二(个 | 条 | 座 | 名 | 位)[的] | 排第二的 | 其次 => NP[name] : second_one
后者 | [排]最后一(个 | 条 | 座 | 名 | 位)[的] => NP[name] : last_one
前一(个 | 条 | 座) | 第一(个 | 条 | 座) => NP[name]/N : λn. qua(first_one, n) {1}
第二(个 | 条 | 座) => NP[name]/N : λn. qua(second_one, n) {1}
[最]后一(个 | 条 | 座) => NP[name]/N : λn. qua(last_one, n) {1}
(它们 | 他们 | 这些)(都 | 全都 | 全部 | 全) => (S[q]/(S[q]\S))/P : λp q. q(such(every(λx. x = earlier), p)) {2}
([这]两(个 | 条 | 座)[国家 | 州 | 河[流] | 湖 | 山 | 城市] | [这]两(国 | 州 | 者) | (它们 | 这)俩)(都 | 均) => NP[d] : every(λx. x = earlier) {3}
哪些(不是 | 没有) => Q : the(λx. x = earlier)
其他[的] | 其它[的] | 别的 => MOD : λn x. n(x) ∧ ¬(x = earlier) {2}
还 => ((P[v]/N)/DET[wh])/TV : λr d n. r(d(λx. n(x) ∧ ¬(x = earlier))) {4}
(它们 | 他们 | [它们 | 他们 | 这]俩 | [这]两(者 | 国 | 州 | 个[国家 | 州]))[之间] => S[v]/MUTUAL : λr. ∃x. x = earlier ∧ ∃y. y = earlier ∧ r(x, y)
在(其中 | 里面 | 这里面 | 内) | 是其中之一 => P[v] : λx. x = earlier
包括 | 包含 | 有[没有] => S[v]/NP[name] : λy. y = earlier {-1}
哪[一](个 | 条 | 座 | 边)[的] | 谁[的] => Q/CHOICE : λp. the(λx. x = earlier ∧ p(x))
哪[一](个 | 条 | 座) | 哪 => (Q/CHOICE)/N : λn p. the(λx. x = earlier ∧ n(x) ∧ p(x))
其中 | 从中 | (这 | 那)里(面 | 头) | 这当中 | 里面 | 当中 => PART : earlier
[这](两 | 三)(个 | 条 | 座) | 这几(个 | 条 | 座) | [这]两 => PART/N : λn. qua(earlier, n)
它们 | 他们 | [这](两 | 二 | 三)者 | [它们 | 他们 | 这]俩 | [这](两 | 三)(个 | 条 | 座) => PART : earlier {-0.3}
哪[一](个 | 条 | 座 | 位 | 些) | 哪几(个 | 条 | 座) | 谁 | 有哪些 => E : which(λx. x = earlier) {-0.5}
[一共 | 总共 | 共][有](多少 | 几)[个 | 条 | 座] => E : which(λx. x = earlier ∧ tally) {-1}
[一共 | 总共 | 共][有](多少 | 几)[个 | 条 | 座] | 总数 | 数量 | 个数 => Q : count(λx. x = earlier) {-0.5}
[是 | 有](哪些 | 哪几(个 | 条 | 座)) => Q : the(λx. x = earlier) {-1}
的 => E\P : λp. any(λx. x = earlier ∧ p(x)) {-0.5}
的(那些 | 那个 | 那几个 | 那条 | 那座) => E\P : λp. any(λx. x = earlier ∧ p(x))
的 => E\NP[name] : λy. any(λx. x = earlier ∧ belongs(x, y)) {-1.5}
去掉 | 删掉 | 排除[掉] | 除去 | 不要 | 不算 | 剔除 => Q/NP : λy. the(λx. x = earlier ∧ ¬(x = y)) {1}
去掉 | 排除[掉] | 剔除 | 除外 | 删掉 | 拿掉 | 不要 | 不算 => Q\NP : λy. the(λx. x = earlier ∧ ¬(x = y)) {1}
有 | 有没有 => (S[v]\PART)/E : λz y. such(z, λx. x = y ∧ x = earlier)

# These change the end of the last ranking.
最(多 | 大 | 高 | 长) => TOP : λv. greatest(v)
最(少 | 小 | 低 | 短 | 矮) => TOP : λv. least(v)

∅ => NP[name] : earlier {-0.7}
∅ => PART : earlier {-1}
∅ => Q/P : λp. the(λx. x = earlier ∧ p(x)) {-2}
∅ => Q/(Q\Q) : λm. m(the(λx. x = earlier)) {-1}
∅ => Q/Q : λq. among(λx. belongs(x, earlier), q) {-2}
