# "zweitgrößte" and its like are one word each.

@include "templates.lex"

zweitgr(ö|oe)ßte[r|s] => @top_e(size, 2)
zweitgr(ö|oe)ßten => @top_en(size, 2)
zweitkleinste[r|s] => @bottom_e(size, 2)
zweitkleinsten => @bottom_en(size, 2)
zweitl(ä|ae)ngste[r|s] => @top_e(length, 2)
zweitl(ä|ae)ngsten => @top_en(length, 2)
zweitk(ü|ue)rzeste[r|s] => @bottom_e(length, 2)
zweitk(ü|ue)rzesten => @bottom_en(length, 2)
zweith(ö|oe)chste[r|s] => @top_e(elevation, 2)
zweith(ö|oe)chsten => @top_en(elevation, 2)
zweitniedrigste[r|s] => @bottom_e(elevation, 2)
zweitniedrigsten => @bottom_en(elevation, 2)
die zweitmeisten => QT[acc] : λv. greatest(v) ∧ nth(2)
den zweitmeisten => QT[dat] : λv. greatest(v) ∧ nth(2)
zweitbev(ö|oe)lkerungsreichste[n|r|s] => @sup(λx. greatest(population(x)) ∧ nth(2))
die zweitwenigsten => QT[acc] : λv. least(v) ∧ nth(2)
den zweitwenigsten => QT[dat] : λv. least(v) ∧ nth(2)
zweit[e|en|er|es] => ORD : 2

drittgr(ö|oe)ßte[r|s] => @top_e(size, 3)
drittgr(ö|oe)ßten => @top_en(size, 3)
drittkleinste[r|s] => @bottom_e(size, 3)
drittkleinsten => @bottom_en(size, 3)
drittl(ä|ae)ngste[r|s] => @top_e(length, 3)
drittl(ä|ae)ngsten => @top_en(length, 3)
drittk(ü|ue)rzeste[r|s] => @bottom_e(length, 3)
drittk(ü|ue)rzesten => @bottom_en(length, 3)
dritth(ö|oe)chste[r|s] => @top_e(elevation, 3)
dritth(ö|oe)chsten => @top_en(elevation, 3)
drittniedrigste[r|s] => @bottom_e(elevation, 3)
drittniedrigsten => @bottom_en(elevation, 3)
die drittmeisten => QT[acc] : λv. greatest(v) ∧ nth(3)
den drittmeisten => QT[dat] : λv. greatest(v) ∧ nth(3)
drittbev(ö|oe)lkerungsreichste[n|r|s] => @sup(λx. greatest(population(x)) ∧ nth(3))
die drittwenigsten => QT[acc] : λv. least(v) ∧ nth(3)
den drittwenigsten => QT[dat] : λv. least(v) ∧ nth(3)
dritt[e|en|er|es] => ORD : 3

viertgr(ö|oe)ßte[r|s] => @top_e(size, 4)
viertgr(ö|oe)ßten => @top_en(size, 4)
viertkleinste[r|s] => @bottom_e(size, 4)
viertkleinsten => @bottom_en(size, 4)
viertl(ä|ae)ngste[r|s] => @top_e(length, 4)
viertl(ä|ae)ngsten => @top_en(length, 4)
vierth(ö|oe)chste[r|s] => @top_e(elevation, 4)
vierth(ö|oe)chsten => @top_en(elevation, 4)
die viertmeisten => QT[acc] : λv. greatest(v) ∧ nth(4)
den viertmeisten => QT[dat] : λv. greatest(v) ∧ nth(4)
viertbev(ö|oe)lkerungsreichste[n|r|s] => @sup(λx. greatest(population(x)) ∧ nth(4))
viert[e|en|er|es] => ORD : 4

f(ü|ue)nftgr(ö|oe)ßte[r|s] => @top_e(size, 5)
f(ü|ue)nftgr(ö|oe)ßten => @top_en(size, 5)
f(ü|ue)nftkleinste[r|s] => @bottom_e(size, 5)
f(ü|ue)nftkleinsten => @bottom_en(size, 5)
f(ü|ue)nftl(ä|ae)ngste[r|s] => @top_e(length, 5)
f(ü|ue)nftl(ä|ae)ngsten => @top_en(length, 5)
f(ü|ue)nfth(ö|oe)chste[r|s] => @top_e(elevation, 5)
f(ü|ue)nfth(ö|oe)chsten => @top_en(elevation, 5)
die f(ü|ue)nftmeisten => QT[acc] : λv. greatest(v) ∧ nth(5)
den f(ü|ue)nftmeisten => QT[dat] : λv. greatest(v) ∧ nth(5)
f(ü|ue)nftbev(ö|oe)lkerungsreichste[n|r|s] => @sup(λx. greatest(population(x)) ∧ nth(5))
f(ü|ue)nft[e|en|er|es] => ORD : 5

sechstgr(ö|oe)ßte[r|s] => @top_e(size, 6)
sechstgr(ö|oe)ßten => @top_en(size, 6)
sechstl(ä|ae)ngste[r|s] => @top_e(length, 6)
sechstl(ä|ae)ngsten => @top_en(length, 6)
sechsth(ö|oe)chste[r|s] => @top_e(elevation, 6)
sechsth(ö|oe)chsten => @top_en(elevation, 6)
sechst[e|en|er|es] => ORD : 6

siebtgr(ö|oe)ßte[r|s] => @top_e(size, 7)
siebtgr(ö|oe)ßten => @top_en(size, 7)
siebtl(ä|ae)ngste[r|s] => @top_e(length, 7)
siebtl(ä|ae)ngsten => @top_en(length, 7)
siebth(ö|oe)chste[r|s] => @top_e(elevation, 7)
siebth(ö|oe)chsten => @top_en(elevation, 7)
siebt[e|en|er|es] => ORD : 7

achtgr(ö|oe)ßte[r|s] => @top_e(size, 8)
achtgr(ö|oe)ßten => @top_en(size, 8)
achtl(ä|ae)ngste[r|s] => @top_e(length, 8)
achtl(ä|ae)ngsten => @top_en(length, 8)
achth(ö|oe)chste[r|s] => @top_e(elevation, 8)
achth(ö|oe)chsten => @top_en(elevation, 8)
achte[n|r|s] => ORD : 8

neuntgr(ö|oe)ßte[r|s] => @top_e(size, 9)
neuntgr(ö|oe)ßten => @top_en(size, 9)
neuntl(ä|ae)ngste[r|s] => @top_e(length, 9)
neuntl(ä|ae)ngsten => @top_en(length, 9)
neunth(ö|oe)chste[r|s] => @top_e(elevation, 9)
neunth(ö|oe)chsten => @top_en(elevation, 9)
neunt[e|en|er|es] => ORD : 9

zehntgr(ö|oe)ßte[r|s] => @top_e(size, 10)
zehntgr(ö|oe)ßten => @top_en(size, 10)
zehntl(ä|ae)ngste[r|s] => @top_e(length, 10)
zehntl(ä|ae)ngsten => @top_en(length, 10)
zehnth(ö|oe)chste[r|s] => @top_e(elevation, 10)
zehnth(ö|oe)chsten => @top_en(elevation, 10)
zehnt[e|en|er|es] => ORD : 10
