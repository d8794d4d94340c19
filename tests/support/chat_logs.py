"""Chat logs in each program's form, for the tests of their readers."""

import base64
import json

from vambrace.replays.logs.chat.reading import read_chat


def read(folder, text, **options):
    path = folder / "log.txt"
    path.write_bytes(text.encode(errors="replace"))
    return read_chat(path, **options)


def brief(log):
    """Each roll's speaker, label, faces (or their sum), bonus and total."""
    return [
        (r.speaker, r.label, [d.faces or d.sum for d in r.dice], r.bonus, r.total)
        for r in log.rolls
    ]


def exported(*messages):
    parts = (f"[{time}] {who}\n{body}" for time, who, body in messages)
    return "\n---------------------------\n".join(parts)


def die(sides, *faces):
    """A term of Foundry's. A face below 0 is one that was dropped."""
    results = [{"result": abs(face), "active": face > 0} for face in faces]
    return {"class": "Die", "number": len(faces), "faces": sides, "results": results}


def roll(formula, total, *terms, **more):
    return {"class": "Roll", "formula": formula, "total": total, "terms": terms, **more}


def stored(id, second, who, **fields):
    time = 1_773_000_000_000 + second * 1000
    return json.dumps({"_id": id, "timestamp": time, "speaker": {"alias": who}, **fields}) + "\n"


def said(body, who="", kind="general", time="March 14, 2026 8:41PM"):
    head = f'<span class="tstamp">{time}</span><span class="by">{who}:</span>' if who else ""
    return f'<div class="message {kind}" data-messageid="-a">{head}{body}</div>'


def rolled(command, sides, faces, total, **heading):
    dice = "+".join(
        f'<div class="diceroll d{sides}{" dropped" * (face < 0)}">'
        f'<div class="dicon"><div class="didroll">{abs(face)}</div></div></div>'
        for face in faces
    )
    body = (
        f'<div class="formula">rolling {command}</div>'
        f'<div class="formula formattedformula"><div class="dicegrouping">({dice})</div></div>'
        f'<strong>=</strong><div class="rolled">{total}</div>'
    )
    return said(body, **{"kind": "rollresult", **heading})


def inline(formula, face, rest, total, attribute="title"):
    title = f"<img src='q.png'> Rolling {formula} = (<span class='basicdiceroll'>{face}</span>)"
    return f'<span class="inlinerollresult showtip" {attribute}="{title}{rest}">{total}</span>'


def page(*messages):
    return "<html><body>\n" + "\n".join(messages) + "\n</body></html>"


def packed(*messages):
    data = json.dumps([{f"-m{index}": each for index, each in enumerate(messages)}])
    return page(f'<script>var msgdata = "{base64.b64encode(data.encode()).decode()}";</script>')


def result(total, sides, *faces):
    results = [{"v": abs(face), "d": face < 0} for face in faces]
    dice = {"type": "R", "dice": len(faces), "sides": sides, "results": results}
    return {"type": "V", "total": total, "rolls": [dice, {"type": "M", "expr": "+1"}]}
