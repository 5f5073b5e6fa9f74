"""Game files that are meant to hang a box or fill its memory. The benchmark times them."""


def _chain(count, line):
    return "".join(line(number) for number in range(count))


REFUSED = {
    "aliases": "lists:\n  a0: &a0 [x, y]\n"
    + _chain(30, lambda n: f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n"),
    "aliased templates": "sheet: {bag: {any name: 0}}\ntemplates:\n  t: &t {bag: {"
    + _chain(200, lambda n: f"k{n}: 1, ")
    + "}}\n"
    + _chain(900, lambda n: f"  t{n}: *t\n"),
    "large": "sheet:\n" + _chain(200_000, lambda n: f"  f{n}: 0\n"),
    "many values": "lists: {a: [" + "x," * 240_000 + "]}",
    "many fields": "sheet:\n" + _chain(5000, lambda n: f"  f{n}: 0\n"),
    "multiplied fields": "lists: {l: ["
    + _chain(200, lambda n: f"w{n}, ")
    + "]}\nsheet: {each of l: {each of l: {each of l: {each of l: 0}}}}",
    "multiplied values": "lists: {l: ["
    + _chain(200, lambda n: f"w{n}, ")
    + "]}\nderived: {a: {each of l: {each of l: {each of l: {each of l: 0}}}}}",
    "multiplied options": "lists: {l: ["
    + _chain(200, lambda n: f"w{n}, ")
    + "]}\nactions:\n"
    + _chain(200, lambda n: f"  a{n}: {{options: {{each of l: l}}}}\n"),
    "dear templates": "sheet:\n"
    + _chain(150, lambda n: f"  f{n}: 0 to {'1+' * 25}1\n")
    + "templates:\n"
    + _chain(999, lambda n: f"  t{n}: {{}}\n")
    + "  last: {f0: 99}",
    "nested": "sheet: " + "{a: " * 5000 + "0" + "}" * 5000,
    "nested formula": "actions: {go: {throw: " + "(" * 400 + "d6" + ")" * 400 + "}}",
    "long formula": "actions: {go: {throw: " + "d6+" * 100_000 + "1}}",
    "doubling values": "derived:\n  v0: 1\n" + _chain(100, lambda n: f"  v{n + 1}: v{n} + v{n}\n"),
    "long chain": "derived:\n" + _chain(199, lambda n: f"  v{n}: -(-(-(-(-(v{n + 1})))))\n") + "  v199: 1\n",
    "doubling functions": "formulas:\n  f0(x): x\n"
    + _chain(60, lambda n: f"  f{n + 1}(x): f{n}(x + 1) + f{n}(x - 2)\n")
    + "derived: {a: f60(1)}",
    "doubling models": "rules:\n  r0: {do: [stop]}\n"
    + _chain(60, lambda n: f"  r{n + 1}: {{like: [r{n}, r{n}]}}\n"),
    "many misspellings": "sheet:\n"
    + _chain(200, lambda n: f"  {'long_name_' * 5}{n}: 0\n")
    + "actions:\n"
    + _chain(200, lambda n: f"  a{n}: {'long_name_' * 5}x += 1\n"),
    "many dice": "actions: {go: {throw: 999999999d999}}",
    "dividing dice": "actions:\n"
    + _chain(200, lambda n: f"  a{n}: {{throw: (1/({n + 100}d1000kh50))d6 + nothing}}\n"),
    "endless dice": "actions: {go: {throw: 1d6!>=1}}",
    "huge number": "sheet: {a: " + "9" * 100_000 + "}",
    "code": "sheet: {a: !!python/object/apply:os.getcwd []}",
    "rule that plays itself": "rules: {a: b, b: a}",
}

# These are sound as files. Their action `go` is refused, or plays without odds.
STOPPED_IN_PLAY = {
    "doubling rules": "rules:\n  r0: let x = 1\n"
    + _chain(25, lambda n: f"  r{n + 1}: [r{n}, r{n}]\n")
    + "actions: {go: r25}",
    "nested loops": (
        "actions:\n  go: {do: {for a in 1..999: {for b in 1..999: {for c in 1..999: let x = 1}}}}"
    ),
    "growing list": "actions:\n  go: ['let x = [1]', {repeat while x: x += x}]",
    "long range": "actions: {go: let x = sum(1..999999999)}",
    "nested filters": (
        "actions: {go: let x = count(1..999 where count(1..999 where count(1..999 where it) > 0) > 0)}"
    ),
    "many writes": "sheet: {a: 0}\nactions:\n  go: {do: {for b in 1..999: {for c in 1..999: a += 1}}}",
    "many throws": "actions:\n  go: {do: {for b in 1..999: {for c in 1..999: let x = 0d6 + 0d8}}}",
    "dear outcomes": "actions:\n  go:\n    throw: 40d20\n"
    "    outcomes: {a: sum(dice where count(1..999 where it > 0) > it) > 400, b: }",
}
