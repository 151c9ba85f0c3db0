"""Gets Schemathesis into the seeded league, and has it try MongoDB's operators. `npm run fuzz` loads this."""

import atexit
import json
import os
import random
import re
from collections import Counter, defaultdict
from datetime import datetime, timedelta, timezone
from pathlib import Path
from urllib.parse import parse_qsl, quote, urlsplit

import requests
import schemathesis

TARGET = json.loads(os.environ["FUZZ_TARGET"])
KEY = {"Authorization": f"Bearer {TARGET['apiKey']}"}
LEAGUE = "/api/v1/leagues/{league}"
ID = re.compile(r"([a-z]+)_[0-9a-f]{20}")
NAMED_ID = re.compile(r'"(\w*Id|id)":"(([a-z]+)_[0-9a-f]{20})"')
OPERATORS = [{"$ne": None}, {"$gt": ""}, {"$regex": ".*"}, {"$where": "true"}]
TIME = re.compile(r"\d{4}-\d\d-\d\dT")
AWKWARD_TIMES = ["0000-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2016-12-31T23:59:60Z", "2026-02-30T00:00:00Z"]
AWKWARD = ["\0", "__proto__", "constructor", "$where", "a.b", "(", "a/b", "a\r\nb", " ", "\U0001f480", "-1", "9" * 15, "x" * 290]
AWKWARD += AWKWARD_TIMES

ids = defaultdict(list)
units_of = defaultdict(list)
variant_statuses = defaultdict(Counter)
statuses = Counter()
tried, succeeded = set(), set()
session = requests.Session()
session.headers.update(KEY)


def read(path):
    return session.get(TARGET["url"] + path.replace("{league}", TARGET["slug"]), timeout=30)


def make(path, **body):
    address = f"{TARGET['url']}{LEAGUE.format(league=TARGET['slug'])}/{path}"
    answer = session.post(address, json=body, headers={"Prefer": "wait=30"}, timeout=60)
    assert answer.ok, f"Could not seed {path}: {answer.text}"
    return answer.json()["id"]


def add_what_the_demo_lacks():
    forces = [force["forceId"] for force in read(f"{LEAGUE}/standings").json()["standings"]]
    deadline = (datetime.now(timezone.utc) + timedelta(days=14)).isoformat(timespec="seconds")
    make("rounds", competitionId=make("competitions", name="Fuzz Cup", format="swiss"), deadline=deadline)
    make("challenges", forceId=forces[0], size="incursion")
    make("announcements", text="Fuzzing today.")
    make("standings/adjustments", forceId=forces[0], amount=1, reason="Painted")
    ids["appId"].append(make("apps", name="Fuzz bot", abilities=["read"]))
    planned = make("battles", size="incursion", forces=[{"forceId": force} for force in forces[:2]])
    make("scorecards", battleId=planned, pack="open-scorecard")
    # As likely as all the finished battles together, which refuse most commands.
    ids["battleId"].extend([planned] * len(read(f"{LEAGUE}/battles").json()["battles"]))


def learn(text):
    for field, value, kind in NAMED_ID.findall(text):
        for name in {field, f"{kind}Id"} - {"id"}:
            if value not in ids[name]:
                ids[name].append(value)


league = read(LEAGUE).json()
add_what_the_demo_lacks()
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
        path["seasonId"] = "none"
    case.path_parameters = path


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


def places_in(value):
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    for key, inner in items:
        yield from places_in(inner) if isinstance(inner, (dict, list)) else [(value, key)]


def variants(case, response, change):
    """Sends a well-formed request again, with one text at a time changed by `change(where, name, text, dice)`."""
    sent, dice = response.request, random.Random(sum(statuses.values()))
    url = urlsplit(sent.url)
    if response.status_code == 400 or sent.method != case.operation.method.upper():
        return
    steps, query = url.path.split("/"), dict(parse_qsl(url.query))
    body = json.loads(json.dumps(case.body)) if isinstance(case.body, dict) else None
    named = [index for index, step in enumerate(case.path.split("/")) if step.startswith("{") and index < len(steps)]
    places = [("path", steps, index) for index in named[1:] or named]
    places += [("query", query, parameter.name) for parameter in case.operation.query]
    places += [("body", holder, key) for holder, key in places_in(body) if isinstance(holder[key], str)]
    for where, holder, key in dice.sample(places, min(len(places), 6)):
        before = holder.copy()
        changed = change(where, key, before.get(key, "") if where == "query" else before[key], dice)
        if changed is None:
            continue
        holder[changed[0]] = changed[1]
        address = TARGET["url"] + "/".join(steps)
        answer = session.request(sent.method, address, params=query, json=body, allow_redirects=False, timeout=30)
        variant_statuses[change.__name__][answer.status_code] += 1
        yield answer, f"{answer.status_code} for {changed!r} in the {where} of {sent.method} {answer.url} {body!r:.500}"
        holder.clear()
        holder.update(before) if isinstance(holder, dict) else holder.extend(before)


def operator(where, name, text, dice):
    if where == "query":
        return f"{name}[$ne]", ""
    return (name, dice.choice(OPERATORS)) if where == "body" else None


def awkward(where, name, text, dice):
    chosen = dice.choice(AWKWARD_TIMES if TIME.match(text) else AWKWARD)
    return name, quote(chosen, safe="") if where == "path" else chosen


@schemathesis.check
def no_operator_injection(ctx, response, case):
    for answer, story in variants(case, response, operator):
        # A route that takes no query ignores one.
        ignored = answer.ok and "[$ne]" in story and all(parameter.name == "at" for parameter in case.operation.query)
        assert ignored or 400 <= answer.status_code < 500, story


@schemathesis.check
def survives_awkward_text(ctx, response, case):
    for answer, story in variants(case, response, awkward):
        assert answer.status_code < 500, story


@atexit.register
def report():
    print(f"Answers by status: {dict(sorted(statuses.items()))}")
    for kind, counts in variant_statuses.items():
        print(f"Answers to {kind} variants: {dict(sorted(counts.items()))}")
    print(f"Of {len(tried)} routes tried in the league, {len(succeeded)} succeeded at least once.")
    Path("reach.json").write_text(json.dumps({"succeeded": len(succeeded)}))
