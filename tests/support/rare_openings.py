"""Openings with the commands that random play would hardly come to. The soak goes on from them."""

from patient_care import DOC, NURSES, PAT

STURDY = {"health": 200, "hit_points": 200}
FAR = {"position": [12, 5], **STURDY}
FEATS = ["dodge", "mobility", "spring-attack", "combat-expertise", "whirlwind-attack"]
VETERAN = {"feats": [*FEATS, "heroic-surge", "dead-aim"], "base_attack": 8, **STURDY}
BOXER = {"level": 20, "training": {"unarmed": 8, "blades": 8}, "mastery_points": 1, **STURDY}
SNIPER = {"training": {"longarms": 8}, "weapons": ["hk-psg1"], "items": ["rangefinder"], **STURDY}
SURGEON = DOC | {"items": ["surgery-kit", "stasis-bag", "prosthetic", "first-aid-kit"]}
CREW = {"doc": SURGEON, "pat": PAT, **NURSES}
CREW = {name: {"side": "crew", **sheet} for name, sheet in CREW.items()}
CREW["nan"]["position"], CREW["ned"]["position"] = [5, 6], [6, 6]
CLINIC = {"preset": "house", "without": ["saga.*", "modern.massive-*"]}
OPERATION = {"target": "pat", "assistants": [*NURSES]}
VEST = {"covers": ["torso"], "ac": 2, "dr": 2}
THROUGH_THE_VEST = {"attack": [18], "location": [10], "damage": [6, 6], "a.armor-save": [1]}
WINS = {"attack": [19], "a.grapple": [20], "b.grapple": [1]}


def do(command, actor=None, **fields):
    return {"do": command, **({"actor": actor} if actor else {}), **fields}


def hurt(target, amount, **fields):
    return do("damage", target=target, amount=amount, **fields)


def impose(target, condition):
    return do("set-condition", target=target, condition=condition)


AGAIN = do("set-turn", target="a", next_round=True)
MISFIRE = do("attack", "a", target="b", dice={"attack": [1]})
ADMIT = do("admit", target="pat")
DEAD = do("set-value", target="pat", name="hit_points", value=-10)
NO_LEG = DEAD | {"part": "left-leg", "value": -20}
BIND = do("bind", "a", target="b", dice={"a.bind": [20], "b.bind": [1]})

# The rules, the entries of a `Table`, and the commands.
OPENINGS = [
    (
        {"preset": "house", "with": ["fantasy.weak-spot-repair"]},
        {"a": {"armor": ["vest"], **STURDY}, "b": {"weapons": ["katana"]}, "armor": {"vest": VEST}},
        [
            *(do("end-turn", "a"), do("attack", "b", target="a", dice=THROUGH_THE_VEST)),
            *(do("end-fight"), do("mend-weak-spot", "a", armor="vest", dice={"craft": [1]})),
            do("repair-armor", "a", armor="vest"),
        ],
    ),
    ("d20-modern", {"a": VETERAN | {"weapons": ["hk-psg1"]}, "b": FAR}, [do("dead-aim", "a")]),
    (
        "d20",
        {
            "a": VETERAN | {"weapons": ["longsword"]},
            "b": STURDY,
            "c": {"side": "a", "position": [7, 5]},
        },
        [
            *(
                do("aid-another", "a", target="b", ally="c"),
                AGAIN,
                do("whirlwind-attack", "a"),
                AGAIN,
            ),
            *(do("move", "a", to=[3, 5]), AGAIN, do("spring-attack", "a", target="b", to=[5, 5])),
        ],
    ),
    (
        "d20",
        {
            "a": {"armor": ["tower-shield", "leather"]},
            "horse": {"side": "a", "size": "large", "body": "quadruped"},
            "b": FAR,
        },
        [
            *(
                do("shelter", "a"),
                AGAIN,
                impose("horse", "asleep"),
                do("rouse", "a", target="horse"),
            ),
            *(
                do("restore", target="horse"),
                AGAIN,
                do("mount", "a", target="horse"),
                AGAIN,
                do("dismount", "a"),
            ),
            *(
                AGAIN,
                do("take-off", "a", armor="leather"),
                AGAIN,
                do("put-on", "a", armor="leather"),
            ),
        ],
    ),
    (
        "d20",
        {
            "a": {
                "features": ["rage", {"name": "trample", "damage": "1d8"}],
                "size": "large",
                "position": [4, 5],
            },
            "b": STURDY,
        },
        [
            do("activate", "a", feature="rage"),
            do("trample", "a", target="b"),
            AGAIN,
            do("end-rage", "a"),
        ],
    ),
    (
        "d20",
        {"a": STURDY, "b": STURDY},
        [
            do("maneuver", "a", kind="grab", target="b", dice=WINS),
            *(AGAIN, do("move-grapple", "a", to=[4, 5]), AGAIN, do("let-go", "a")),
        ],
    ),
    (
        "house",
        {"a": BOXER, "b": BOXER | {"weapons": ["knife"]}},
        [
            do("stare-down", "a", rivals=["b"]),
            *(AGAIN, do("ready-point", "a", point="mastery-point"), BIND, do("end-turn", "a")),
            do("break-bind", "b", target="a", dice={"strength": [1], "a.strength": [20]}),
            *(AGAIN, do("bind-disarm", "a")),
        ],
    ),
    (
        "house",
        {"a": SNIPER, "b": FAR},
        [
            *(
                do("find-range", "a", target="b"),
                AGAIN,
                do("shoulder", "a"),
                AGAIN,
                do("sight", "a"),
            ),
            *(AGAIN, do("take-aim", "a", target="b"), AGAIN, do("heads-up", "a"), do("lower", "a")),
        ],
    ),
    (
        "house",
        {"a": SNIPER, "b": FAR},
        [
            *(
                MISFIRE,
                AGAIN,
                do("clear-jam", "a", weapon="hk-psg1"),
                AGAIN,
                MISFIRE,
                do("end-fight"),
            ),
            do("pass-time", duration="1 h", dice={"a.repair": [1]}),
            do("repair-weapon", "a", weapon="hk-psg1"),
        ],
    ),
    (
        "stars",
        {"a": {"weapons": ["revolver"], "hidden": True}, "b": STURDY},
        [
            do("stalk", "a", target="b"),
            do("pass-time", duration="1 min"),
            AGAIN,
            do("execute", "a", target="b"),
        ],
    ),
    (
        "stars",
        {"a": {"abilities": {"str": 60}}, "b": STURDY},
        [
            do(
                "attack",
                "a",
                target="b",
                options=["grab"],
                dice={"attack": [20], "b.exert": [1, 1]},
            ),
            *(do("end-turn", "a"), do("break-free", "b", dice={"evasion": [1]}), AGAIN),
            *(do("throttle", "a"), AGAIN, do("release", "a")),
        ],
    ),
    (
        "stars",
        {
            "a": {},
            "car": {"template": "groundcar", "side": "a", "health": None},
            "b": FAR | {"weapons": ["revolver"]},
        },
        [do("embark", "a", target="car"), do("snap-attack", "b", target="car")],
    ),
    (
        "saga",
        {"a": {"weapons": ["light-repeating-blaster"]}, "b": FAR},
        [do("brace", "a"), hurt("a", 16), AGAIN, do("second-wind", "a"), AGAIN, do("recover", "a")],
    ),
    (
        "saga",
        {"a": {"weapons": ["blaster-pistol"], "base_attack": 20}, "b": FAR},
        [
            do("attack", "a", target="b", aim="left-leg", dice={"attack": [19]}),
            do("end-turn", "a"),
            do("rise", "b"),
        ],
    ),
    (
        CLINIC,
        CREW,
        [DEAD, ADMIT, do("suspend", "doc", target="pat"), do("resuscitate", "doc", **OPERATION)],
    ),
    (CLINIC, CREW, [DEAD, do("life-support", "doc", target="pat")]),
    (CLINIC, CREW, [NO_LEG, ADMIT, do("reconstruct", "doc", **OPERATION)]),
    (CLINIC, CREW, [NO_LEG, ADMIT, do("replace-part", "doc", part="left-leg", **OPERATION)]),
]
