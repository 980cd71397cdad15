# What only a follow-up can say. `earlier` becomes each thing that the turns before have mentioned,
# and ∅ is a pronoun that is left unsaid at the start. The cues of dialogue.toml may be passed over.

@include "categories.lex"

@skip 再 | 现在 | 然后 | 接下来 | 好[的] | 又 | 把 | 将 | 上 | 出来 | 列 | 列上 | 写上 | 标上 | 标出 | 看 | 就行 | 就好 | 即可 | 吧 | 说错了 | 不对 | 能 | 可以 | 能不能 | 不好意思 | 抱歉
@skip [的]结果 | 列表 | 上面[的] | 刚才[的] | 前面[的] | 一列 | 还 | 剩 | 剩下 | 情况 | 数据 | 信息

它[们] | 他[们] | 她[们] | (这 | 那)(个 | 条 | 座 | 些 | 里 | 儿 | 边) | 当地 | 这(几 | 两)(个 | 条 | 座) | 两者 | 上述 | 其
    => NP[name] : earlier
(这 | 那)[一](个 | 条 | 座 | 片) | (这 | 那)些 | 该 | 此 | 这(几 | 两 | 三 | 四 | 五)(个 | 条 | 座) | 上述 | 这 => NP[name]/N : λn. qua(earlier, n) {0.5}
其中 | (这 | 那)里面 | 这当中 | 里面 | 当中 => PART : earlier
哪[一](个 | 条 | 座 | 位 | 些) | 哪几(个 | 条 | 座) | 谁 | 有哪些 => E : which(λx. x = earlier) {-0.5}
[一共 | 总共 | 共][有](多少 | 几)[个 | 条 | 座] => E : which(λx. x = earlier ∧ tally) {-1}
[一共 | 总共 | 共][有](多少 | 几)[个 | 条 | 座] | 总数 | 数量 | 个数 => Q : count(λx. x = earlier) {-0.5}
[是 | 有](哪些 | 哪几(个 | 条 | 座)) => Q : the(λx. x = earlier) {-1}
的 => E\P : λp. any(λx. x = earlier ∧ p(x)) {-0.5}
的(那些 | 那个 | 那几个 | 那条 | 那座) => E\P : λp. any(λx. x = earlier ∧ p(x))
的 => E\NP[name] : λy. any(λx. x = earlier ∧ belongs(x, y)) {-1.5}
去掉 | 排除 | 除去 | 不要 | 不算 | 剔除 => Q/NP : λy. the(λx. x = earlier ∧ ¬(x = y)) {1}
去掉 | 排除 | 剔除 | 除外 => Q\NP : λy. the(λx. x = earlier ∧ ¬(x = y)) {1}
有 | 有没有 => (S[v]\PART)/E : λz y. such(z, λx. x = y ∧ x = earlier)

# These change the end of the last ranking.
最(多 | 大 | 高 | 长) => TOP : λv. greatest(v)
最(少 | 小 | 低 | 短 | 矮) => TOP : λv. least(v)

∅ => NP[name] : earlier {-0.7}
∅ => PART : earlier {-1}
∅ => Q/P : λp. the(λx. x = earlier ∧ p(x)) {-2}
∅ => Q/(Q\Q) : λm. m(the(λx. x = earlier)) {-1}
∅ => Q/Q : λq. among(λx. belongs(x, earlier), q) {-2}
