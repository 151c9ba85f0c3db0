"""Gets Schemathesis into the seeded league, and has it try MongoDB's operators. `npm run fuzz` loads this."""

import atexit
import json
import os
import random
import re
from collections import Counter, defaultdict
from pathlib import Path

import requests
import schemathesis

TARGET = json.loads(os.environ["FUZZ_TARGET"])
KEY = {"Authorization": f"Bearer {TARGET['apiKey']}"}
LEAGUE = "/api/v1/leagues/{league}"
ID = re.compile(r"([a-z]+)_[0-9a-f]{20}")
NAMED_ID = re.compile(r'"(\w*Id|id)":"(([a-z]+)_[0-9a-f]{20})"')
OPERATORS = [{"$ne": None}, {"$gt": ""}, {"$regex": ".*"}, {"$where": "true"}]

ids = defaultdict(list)
units_of = defaultdict(list)
injected = set()
statuses = Counter()
tried, succeeded = set(), set()


def read(path):
    return requests.get(TARGET["url"] + path.replace("{league}", TARGET["slug"]), headers=KEY, timeout=30)


def learn(text):
    for field, value, kind in NAMED_ID.findall(text):
        for name in {field, f"{kind}Id"} - {"id"}:
            if value not in ids[name]:
                ids[name].append(value)


league = read(LEAGUE).json()
for path, operations in json.loads(Path(TARGET["documentFile"]).read_text())["paths"].items():
    if "get" in operations and path.startswith(LEAGUE) and path.count("{") == 1:
        learn(read(path).text)
for force in list(ids["forceId"]):
    text = read(f"{LEAGUE}/forces/{force}").text
    learn(text)
    units_of[force] = sorted({value for _, value, kind in NAMED_ID.findall(text) if kind == "unit"})


def real(name, dice, force=None):
    """An id that the league has, for a field such as `forceId` or `targetUnitIds`."""
    wanted = name.lower().removesuffix("s")
    pools = [pool for field, pool in ids.items() if pool and wanted.endswith(field.lower())]
    if wanted.endswith("unitid") and units_of.get(force):
        return dice.choice(units_of[force])
    return dice.choice(pools[0]) if pools else None


def with_real_ids(value, name, dice, force):
    if isinstance(value, dict):
        if isinstance(value.get("forceId"), str):
            force = real("forceId", dice)
        return {key: with_real_ids(inner, str(key), dice, force) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_real_ids(inner, name, dice, force) for inner in value]
    if isinstance(value, str) and ID.fullmatch(value):
        return (force if name == "forceId" else None) or real(name, dice, force) or value
    return value


def texts_in(value):
    """The places in a body that hold text."""
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    for key, inner in items:
        yield from [(value, key)] if isinstance(inner, str) else texts_in(inner)


def inject(case, dice):
    places = list(texts_in(case.body))
    if places:
        holder, key = dice.choice(places)
        holder[key] = dice.choice(OPERATORS)
    elif isinstance(case.query, dict) and case.query.keys() - {"at"}:
        name = dice.choice(sorted(case.query.keys() - {"at"}))
        case.query = {f"{key}[$ne]" if key == name else key: "" if key == name else value for key, value in case.query.items()}
    else:
        return
    injected.add(case.id)


@schemathesis.hook
def before_call(ctx, case, kwargs):
    dice = random.Random(f"{case.operation.label} {sum(statuses.values())}")
    # A made-up header or moment is refused at the door, so most requests go without.
    if dice.random() < 0.9:
        case.headers = {}
        if isinstance(case.query, dict):
            case.query = {name: value for name, value in case.query.items() if name != "at"}
    case.headers = {**(case.headers or {}), **KEY}

    path = dict(case.path_parameters or {})
    if "league" in path and dice.random() < 0.97:
        path["league"] = league["id"]
    if dice.random() < 0.85:
        for name in sorted(path.keys() - {"league"}):
            path[name] = real(name, dice, path.get("forceId")) or path[name]
        if isinstance(case.query, dict):
            case.query = {name: real(name, dice) or value for name, value in case.query.items()}
        case.body = with_real_ids(case.body, "", dice, path.get("forceId"))
    # Handing the league over or closing its season would turn most later requests away.
    if case.path.endswith("/role") and isinstance(case.body, dict) and case.body.get("role") == "owner":
        path["memberId"] = "nobody"
    if case.path.endswith("/close") and path.get("seasonId") == ids["seasonId"][0]:
        path["seasonId"] = ids["seasonId"][-1] if len(ids["seasonId"]) > 1 else "none"
    case.path_parameters = path
    if dice.random() < 0.15:
        inject(case, dice)


@schemathesis.hook
def after_call(ctx, case, response):
    statuses[response.status_code] += 1
    if not case.path.startswith(LEAGUE):
        return
    tried.add(case.operation.label)
    if response.status_code < 300:
        succeeded.add(case.operation.label)
        if case.method.upper() != "GET":
            learn(response.content.decode(errors="replace"))


@schemathesis.check
def no_operator_injection(ctx, response, case):
    assert case.id not in injected or response.status_code >= 400, "An operator was accepted in place of text"


@atexit.register
def report():
    print(f"Answers by status: {dict(sorted(statuses.items()))}. {len(injected)} requests carried an operator.")
    print(f"Of {len(tried)} routes tried in the league, {len(succeeded)} succeeded at least once.")
    Path("reach.json").write_text(json.dumps({"succeeded": len(succeeded)}))
