# The units of kb/units.pl.

@include "categories.lex"
@slashes *

米 | 公尺 | m                 => UNIT : metre
公里 | 千米 | km              => UNIT : kilometre {0.5}
英尺 | ft                     => UNIT : foot
码                            => UNIT : yard
英里                          => UNIT : mile
平方米 | 平米 | m2            => UNIT : square_metre
公顷                          => UNIT : hectare
平方(公里 | 千米) | km2       => UNIT : square_kilometre
平方英尺                      => UNIT : square_foot
英亩                          => UNIT : acre
平方英里                      => UNIT : square_mile
[人](每 | /)(平方(公里 | 千米) | km2) => UNIT : per_square_kilometre
[人](每 | /)平方英里          => UNIT : per_square_mile

用 | 以 | 按 | 换算(成 | 为) | 换成 | 折合 | 单位[是 | 为 | 用] => (Q\Q)/UNIT : λu q. convert(q, u)
用 | 以 | 按 => (Q/Q)/UNIT : λu q. convert(q, u)
[来](表示 | 计[算] | 算 | 回答) | 为单位 | 作单位 => UNIT\UNIT : λu. u
换算(成 | 为) | 换成 | 折合 => VALUE[u]/UNIT : λu y. convert(y, u)
[是]每平方(公里 | 千米)[有]多少人 => VALUE[u] : λy. convert(y, per_square_kilometre)
[是]每平方英里[有]多少人 => VALUE[u] : λy. convert(y, per_square_mile)
@rule unit UNIT => Q\Q : λu q. convert(q, u) {-3}
