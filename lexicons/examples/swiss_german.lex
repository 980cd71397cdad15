# Cross-serial dependencies (Shieber 1985), by crossed composition as in Steedman (2000):
# "das mer em Hans es huus hälfed aastriiche", that we help Hans paint the house, and
# "das mer d'chind em Hans es huus lönd hälfe aastriiche", that we let the children help him.
# A verb that embeds another takes its content as an event.

@category S : t
@category NP : e
@category INF : e -> e -> t   # of a doer and an event
@start S[sub]

das      => S[sub]/*S[end] : λp. p
mer      => NP[nom] : we:person
d'chind  => NP[acc] : children:person
em Hans  => NP[dat] : hans:person
es huus  => NP[acc] : house:thing

aastriiche => INF\NP[acc] : λy x e. paints(e, x, y)
hälfe      => (INF\NP[dat])/×INF : λp y x e. ∃f. helps(e, x, f) ∧ p(y, f)
hälfed     => ((S[end]\NP[nom])\NP[dat])/×INF : λp y x. ∃e f. helps(e, x, f) ∧ p(y, f)
lönd       => ((S[end]\NP[nom])\NP[acc])/×INF : λp y x. ∃e f. lets(e, x, f) ∧ p(y, f)
