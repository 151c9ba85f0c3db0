import { suggest, type RulesFault, type RulesPath } from '../../house-rules/faults';
import { STANDARD_FACTS, type Fact } from './fact';
import { FORMS, formulasIn, type Formula, type Measure } from './measure';
import type { Mission } from './mission';
import type { Objective, Rule } from './objective';
import { factIn, type MissionPack } from './pack';
import type { Timing } from './parts';

type Faults = Generator<RulesFault>;
type Entries = readonly { readonly id: string }[] | undefined;

/** The timings of facts that can fall on the same moment as a rule's. */
const MEETS: Readonly<Record<Timing, readonly Timing[]>> = {
  setup: [],
  round: ['turn-start', 'any-turn-start'],
  'turn-start': ['round', 'any-turn-start'],
  'any-turn-start': ['round', 'turn-start'],
  command: ['command-or-final'],
  'command-or-final': ['command'],
  'turn-end': ['any-turn-end'],
  'enemy-turn-end': ['any-turn-end'],
  'any-turn-end': ['turn-end', 'enemy-turn-end', 'round-end'],
  'round-end': ['any-turn-end'],
  'battle-end': [],
};

function* known(entries: Entries = [], wanted: string | undefined, what: string, path: RulesPath): Faults {
  const ids = entries.map(({ id }) => id);
  if (wanted !== undefined && !ids.includes(wanted))
    yield { path, detail: `There is no ${what} ${wanted}. ${suggest(wanted, ids)}` };
}

function* unique(entries: Entries = [], path: RulesPath): Faults {
  const seen = new Set<string>();
  for (const [index, { id }] of entries.entries()) {
    if (seen.size === seen.add(id).size) yield { path: [...path, index, 'id'], detail: `${id} is there twice.` };
  }
}

function* factOf(
  pack: MissionPack,
  wanted: string | undefined,
  type: Fact['type'] | undefined,
  path: RulesPath,
): Faults {
  yield* known(pack.facts, wanted, 'fact', path);
  const fact = factIn(pack, wanted);
  if (fact && (type ? fact.type !== type : fact.type === 'tag')) {
    yield { path, detail: `${fact.id} is of type ${fact.type}, which does not fit here.` };
  }
}

function* formulaFaults(pack: MissionPack, formula: Formula, when: readonly Timing[], path: RulesPath): Faults {
  const { markers, destroyed, is, over, opponent } = formula;
  const forms = FORMS.filter((form) => formula[form] !== undefined);
  if (forms.length !== 1) yield { path, detail: `A measure has exactly one of ${FORMS.join(', ')}.` };
  if (!formula.fact && (is ?? over ?? opponent)) yield { path, detail: 'is, over and opponent go only with fact.' };
  if (formula.streak?.flatMap(formulasIn).some(({ streak }) => streak))
    yield { path, detail: 'A streak cannot hold another.' };
  yield* factOf(pack, formula.fact, undefined, path);
  yield* known(factIn(pack, formula.fact)?.options, is, 'option', path);
  for (const id of [markers?.in, markers?.now, markers?.notNow]) yield* factOf(pack, id, 'markers', path);
  for (const id of [destroyed?.named, destroyed?.byNamed]) yield* factOf(pack, id, 'units', path);
  for (const id of [...(destroyed?.tags ?? []), ...(destroyed?.notTags ?? [])]) yield* factOf(pack, id, 'tag', path);
  const meeting = when.flatMap((timing) => ['setup', timing, ...MEETS[timing]]);
  for (const fact of [over ? undefined : formula.fact, markers?.now, markers?.notNow].map((id) => factIn(pack, id))) {
    if (fact?.asked && !fact.asked.some((timing) => meeting.includes(timing))) {
      yield { path, detail: `${fact.id} is not asked when this is worked out. Change the timing, or add over.` };
    }
  }
}

function* measureFaults(
  pack: MissionPack,
  measure: Measure | undefined,
  when: readonly Timing[],
  path: RulesPath,
): Faults {
  for (const formula of formulasIn(measure)) yield* formulaFaults(pack, formula, when, path);
}

function* ruleFaults(pack: MissionPack, rules: readonly Rule[] = [], at: RulesPath): Faults {
  for (const [index, rule] of rules.entries()) {
    const path = [...at, index];
    const { when, table, byRound, only } = rule;
    if (when.length === 0) yield { path: [...path, 'when'], detail: 'Say when it scores.' };
    if ([rule.points, byRound, table].filter((each) => each !== undefined).length !== 1) {
      yield { path, detail: 'A rule has exactly one of points, byRound and table.' };
    }
    if (byRound && byRound.length !== pack.rounds)
      yield { path: [...path, 'byRound'], detail: `It needs ${pack.rounds} numbers.` };
    if (table?.some((row, position) => row.from <= (table[position - 1]?.from ?? 0))) {
      yield { path: [...path, 'table'], detail: 'Its rows must rise.' };
    }
    if (rule.rounds?.some((round) => round > pack.rounds))
      yield { path: [...path, 'rounds'], detail: `There are ${pack.rounds} rounds.` };
    yield* factOf(pack, only?.fact, undefined, [...path, 'only']);
    yield* known(factIn(pack, only?.fact)?.options, only?.is, 'option', [...path, 'only']);
    for (const field of ['if', 'count'] as const) yield* measureFaults(pack, rule[field], when, [...path, field]);
  }
}

function* factFaults(pack: MissionPack, fact: Fact, path: RulesPath): Faults {
  if (STANDARD_FACTS.includes(fact.id))
    yield { path: [...path, 'id'], detail: `Every pack has ${fact.id}. Choose another id.` };
  if ((fact.type === 'tag') === Boolean(fact.asked?.length))
    yield { path, detail: 'Every fact but a tag says when it is asked.' };
  if (fact.type.startsWith('choice') !== Boolean(fact.options?.length))
    yield { path, detail: 'Choices have options, and nothing else does.' };
  if (fact.type === 'count' && !fact.max) yield { path, detail: 'A count needs a max.' };
  yield* unique(fact.options, [...path, 'options']);
  for (const field of ['within', 'clearedBy'] as const) yield* factOf(pack, fact[field], fact.type, [...path, field]);
  yield* measureFaults(pack, fact.limit, fact.asked ?? [], [...path, 'limit']);
}

function* missionFaults(pack: MissionPack, mission: Mission, path: RulesPath): Faults {
  const { map, roll, size, primaries, extras = [] } = mission;
  yield* known(pack.battleSizes, size, 'battle size', [...path, 'size']);
  for (const id of primaries) yield* known(pack.primaries, id, 'primary', [...path, 'primaries']);
  for (const id of extras) yield* known(pack.extras, id, 'extra', [...path, 'extras']);
  if (new Set(primaries).size < primaries.length || new Set(extras).size < extras.length)
    yield { path, detail: 'It names an objective twice.' };
  const rival = pack.missions.find((each) => each.roll === roll && each.size === size);
  if (roll && (!/^[123]{2}$/.test(String(roll)) || rival !== mission)) {
    yield { path: [...path, 'roll'], detail: 'It must be a D33 result that no other mission of its size has.' };
  }
  yield* ruleFaults(pack, mission.cp, [...path, 'cp']);
  yield* factOf(pack, mission.staysHeld, 'markers', [...path, 'staysHeld']);
  for (const { fact } of mission.removals ?? []) yield* factOf(pack, fact, 'markers', [...path, 'removals']);
  yield* unique(map?.markers, [...path, 'map', 'markers']);
  for (const [index, { x, y }] of map?.markers.entries() ?? []) {
    if (map && (x > map.width || y > map.height))
      yield { path: [...path, 'map', 'markers', index], detail: 'It is off the table.' };
  }
  const rules = pack.primaries.flatMap((primary) => (primaries.includes(primary.id) ? primary.rules : []));
  if (!map && rules.some((rule) => [rule.if, rule.count].flatMap(formulasIn).some(({ markers }) => markers))) {
    yield { path, detail: 'Its primary objectives count markers, so it needs a map.' };
  }
}

function* objectiveFaults(pack: MissionPack, objective: Objective, path: RulesPath): Faults {
  yield* ruleFaults(pack, objective.rules, [...path, 'rules']);
  yield* ruleFaults(pack, objective.deductions, [...path, 'deductions']);
  for (const [index, { when, points = 0 }] of (objective.deductions ?? []).entries()) {
    if (points < 0 || when.some((timing) => timing !== 'battle-end')) {
      yield {
        path: [...path, 'deductions', index],
        detail: 'A deduction is at battle-end, and its points are above 0.',
      };
    }
  }
  for (const id of objective.asks ?? []) yield* factOf(pack, id, undefined, [...path, 'asks']);
}

/** What a schema cannot see: names that lead nowhere, and rules that could never score. */
export function* referenceFaults(pack: MissionPack): Faults {
  const { primaries, secondaries = [], extras = [], factions = [], picks } = pack;
  for (const list of ['battleSizes', 'factions', 'missions', 'primaries', 'secondaries', 'extras', 'facts'] as const) {
    yield* unique(pack[list], [list]);
  }
  for (const [list, objectives] of Object.entries({ primaries, secondaries, extras })) {
    for (const [index, objective] of objectives.entries()) yield* objectiveFaults(pack, objective, [list, index]);
  }
  for (const [index, fact] of (pack.facts ?? []).entries()) yield* factFaults(pack, fact, ['facts', index]);
  for (const [index, mission] of pack.missions.entries()) yield* missionFaults(pack, mission, ['missions', index]);
  for (const [index, { faction }] of secondaries.entries())
    yield* known(factions, faction, 'faction', ['secondaries', index, 'faction']);
  for (const [index, { parent }] of factions.entries())
    yield* known(factions, parent, 'faction', ['factions', index, 'parent']);
  for (const [index, { id }] of (pack.battleSizes ?? []).entries()) {
    if (!pack.missions.some(({ size = id }) => size === id))
      yield { path: ['battleSizes', index], detail: 'It has no mission.' };
  }
  for (const id of picks?.defaults ?? []) yield* known(secondaries, id, 'secondary', ['picks', 'defaults']);
  if (picks && picks.defaults.length !== picks.count)
    yield { path: ['picks', 'defaults'], detail: `It needs ${picks.count} secondaries.` };
  if (!picks && secondaries.length > 6)
    yield { path: ['secondaries'], detail: 'With more than 6, the pack needs picks.' };
}
