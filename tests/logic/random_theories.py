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
