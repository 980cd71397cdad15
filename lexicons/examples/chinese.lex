# "我爱真理", I love truth. Unspaced text is read character by character; the lattice finds the words.

@category S : t
@category NP : e

我   => NP : speaker:person
真理 => NP : truth:thing
爱   => (S\NP)/NP : λy x. loves(x, y)
