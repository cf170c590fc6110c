"""Random theories and structures over a vocabulary that has nothing to do with puzzles."""

from itertools import product

from hw.logic import Structure, Vocabulary

GRAPHS = Vocabulary(
    sorts=("NODE",),
    functions={"WEIGHT": ("NODE", "NUMBER"), "NEXT": ("NODE", "NODE")},
    relations={"EDGE": ("NODE", "NODE"), "RED?": ("NODE",)},
)


def term(random, sort, scope):
    variables = [name for name in scope if scope[name] == sort]
    if variables and random.random() < 0.75:
        return random.choice(variables)
    if sort == "NODE":
        return f"NEXT({random.choice(variables)})"
    # Constants run past NUMBER, which ends at 2.
    return random.choice([str(random.randrange(5)), f"WEIGHT({term(random, 'NODE', scope)})"])


def formula(random, depth, scope, known, recursive, sign=1):
    """The relations in `recursive` appear only where the sign is positive."""

    def part(sign, scope=scope):
        return formula(random, depth - 1, scope, known, recursive, sign)

    match random.choice(["not", "and", "or", "->", "<->", "forall", "exists"]) if depth else None:
        case "not":
            return f"not ({part(-sign)})"
        case "and" | "or" as word:
            return f"({part(sign)}) {word} ({part(sign)})"
        case "->":
            return f"({part(-sign)}) -> ({part(sign)})"
        case "<->":
            return f"({part(0)}) <-> ({part(0)})"
        case "forall" | "exists" as word:
            name, sort = random.choice([("a", "NODE"), ("b", "NODE"), ("k", "NUMBER")])
            return f"{word} {name}: {sort} ({part(sign, scope | {name: sort})})"
    if random.random() < 0.25:
        sort = random.choice(["NODE", "NUMBER"])
        signs = ["=", "!=", "<"] if sort == "NUMBER" else ["=", "!="]
        return f"{term(random, sort, scope)} {random.choice(signs)} {term(random, sort, scope)}"
    choices = recursive if recursive and sign == 1 and random.random() < 0.6 else known
    name = random.choice(list(choices))
    return f"{name}({', '.join(term(random, sort, scope) for sort in choices[name])})"


def theory_text(random, free=False):
    known = {**GRAPHS.relations, "CONSECUTIVE": ("NUMBER", "NUMBER")}
    lines, scope = [], {"a": "NODE", "k": "NUMBER"}
    if free:
        lines.append("relation FREE(a: NODE).")
        known["FREE"] = ("NODE",)
    lines.append(f"define D(a: NODE, k: NUMBER) := {formula(random, 2, scope, known, {})}.")
    known["D"] = ("NODE", "NUMBER")
    # The names differ only in what the translation drops.
    mutual = {"p-q": ("NODE", "NUMBER"), "P_Q?": ("NODE", "NUMBER")}
    for name in mutual:
        body = formula(random, random.randint(1, 3), scope, known, mutual)
        lines.append(f"inductive {name}(a: NODE, k: NUMBER) := {body}.")
    for number in range(3):
        body = formula(random, number, {"a": "NODE"}, known | mutual, mutual)
        lines.append(f"axiom x{number}: {random.choice(['forall', 'exists'])} a: NODE ({body}).")
    random.shuffle(lines)
    return "\n".join(lines)


def structure_and_facts(random):
    nodes = range(random.randint(1, 3))
    weight = [random.randrange(3) for _ in nodes]
    following = [random.choice(nodes) for _ in nodes]
    edges = {pair for pair in product(nodes, nodes) if random.random() < 0.4}
    red = {(node,) for node in nodes if random.random() < 0.5}
    structure = Structure(
        {"NODE": nodes, "NUMBER": range(3)},
        {"WEIGHT": weight.__getitem__, "NEXT": following.__getitem__},
        {"EDGE": edges, "RED?": red},
    )
    facts = ["#defined edge/2. #defined red/1. number(0..2)."]
    facts += [f"node({n}). weight({n},{weight[n]}). next({n},{following[n]})." for n in nodes]
    facts += [f"edge{edge}." for edge in edges] + [f"red({node})." for (node,) in red]
    return structure, "\n".join(facts)


DECLARATIONS = """
sort COLOUR = {red, blue}.  sort BIT = 1..2.  sort SMALL = -1..1.  sort NODE.
constant c: COLOUR.  function F(b: BIT): BIT.  function AT(c: COLOUR): NODE.
relation P(b: BIT).  proposition Q.
"""


class Language:
    """Formulas that use all of the language, over DECLARATIONS."""

    def __init__(self, random):
        self.random = random
        self.relations = {"P": ["BIT"], "Q": [], "CONSECUTIVE": ["number", "number"]}

    def theory_text(self):
        scope, lines = {"x": "SMALL", "y": "NODE"}, [DECLARATIONS]
        lines.append(f"define D(x: SMALL, y: NODE) := {self.formula(1, scope)}.")
        step = f"exists at least {self.random.randint(1, 2)} z: SMALL (z != x and I(z, y))"
        step = self.random.choice([step, "I(x + 1, y)", "forall z: SMALL (z < x -> I(z, y))"])
        lines.append(f"inductive I(x: SMALL, y: NODE) := ({self.formula(1, scope)}) or {step}.")
        self.relations |= dict.fromkeys("DI", ("SMALL", "NODE"))
        lines += [f"axiom a{depth}: {self.formula(depth, {})}." for depth in (2, 3)]
        return "\n".join(lines)

    def formula(self, depth, scope):
        choice = self.random.choice
        if not depth:
            return self.atom(scope)
        word = choice(["not", "and", "or", "->", "<->", "forall", "exists", "count", "count"])
        if word == "not":
            return f"not ({self.formula(depth - 1, scope)})"
        if word not in ("forall", "exists", "count"):
            return f"({self.formula(depth - 1, scope)}) {word} ({self.formula(depth - 1, scope)})"
        if word == "count":
            word = f"exists {choice(['at least', 'at most', 'exactly'])} {choice([0, 1, 1, 2, 3])}"
        names = self.random.sample("xyz", choice([1, 1, 1, 2]))
        bound = {name: choice(["COLOUR", "BIT", "SMALL", "NODE"]) for name in names}
        binders = ", ".join(f"{name}: {sort}" for name, sort in bound.items())
        return f"{word} {binders} ({self.formula(depth - 1, scope | bound)})"

    def atom(self, scope):
        choice, dice = self.random.choice, self.random.random()
        if dice < 0.06:
            return choice(["true", "false"])
        if dice < 0.5:
            sort = choice(["COLOUR", "NODE", "number", "number"])
            sign = choice(["=", "!=", "<", "<=", ">", ">="] if sort == "number" else ["=", "!="])
            return f"{self.term(sort, scope)} {sign} {self.term(sort, scope)}"
        name = choice(list(self.relations))
        return f"{name}({', '.join(self.term(sort, scope) for sort in self.relations[name])})"

    def term(self, sort, scope):
        choice, dice = self.random.choice, self.random.random()
        alike = [sort] if sort in ("COLOUR", "NODE") else ["BIT", "SMALL"]
        if (variables := [name for name in scope if scope[name] in alike]) and dice < 0.55:
            return choice(variables)
        if sort == "COLOUR":
            return choice(["red", "blue", "c"])
        if sort == "NODE":
            return f"AT({self.term('COLOUR', scope)})"
        if dice > 0.85:
            return f"({self.term('number', scope)} {choice('+-')} {self.term('number', scope)})"
        if dice > 0.6:
            return f"F({self.term('BIT', scope)})"
        return str(choice({"BIT": [1, 2], "SMALL": [-1, 0, 1]}.get(sort, [-1, 0, 1, 2, 3])))


def all_structures():
    """Every meaning of DECLARATIONS in which there are two nodes."""
    pairs, colours = list(product([1, 2], repeat=2)), ["red", "blue"]
    subsets = [set(), {(1,)}, {(2,)}, {(1,), (2,)}]
    for c, f, at, p, q in product(colours, pairs, pairs, subsets, [set(), {()}]):
        functions = {
            "c": lambda c=c: c,
            "F": dict(zip([1, 2], f, strict=True)).__getitem__,
            "AT": dict(zip(colours, at, strict=True)).__getitem__,
        }
        yield Structure({"NODE": [1, 2]}, functions, {"P": p, "Q": q})
