import { Type, type Static } from '@sinclair/typebox';
import { findNamed, listNames, sameName } from '../crusade/names';
import { exact, label, labels, listOf, runningTotal, whole } from '../crusade/schema';
import { isRefused, refuse, type Refused } from '../refusal';
import { choicesOf, MOST_MODELS, type Datasheet, type DatasheetOption, type OptionChoice } from './datasheet';
import type { UnitSize } from './datasheet';
import { catalogueKey } from './match';

export const LoadoutChoice = exact(
  {
    option: label("The option's name."),
    choice: label('What is taken.'),
    model: Type.Optional(whole('For an option of each model: which model, counted from 1.', 1, MOST_MODELS)),
    count: Type.Optional(whole('For an option of the unit: how many. One, unless stated.', 1, MOST_MODELS)),
  },
  'One option, taken.',
);
export type LoadoutChoice = Static<typeof LoadoutChoice>;

export const Loadout = exact(
  {
    models: whole('How many models the unit has.', 1, MOST_MODELS),
    copy: Type.Optional(whole('Which copy of this datasheet it is in its army. The first, unless stated.', 1, 1000)),
    size: Type.Optional(label("The size's label, where one number of models has several prices.")),
    choices: Type.Optional(listOf(LoadoutChoice, 'The options taken.')),
  },
  'A unit as a player builds it from a datasheet.',
);
export type Loadout = Static<typeof Loadout>;

export const PriceLine = exact(
  { label: Type.String({ description: 'What is paid for.' }), points: runningTotal('What it costs in all.') },
  'One line of a price.',
);
export type PriceLine = Static<typeof PriceLine>;

export const BattleUnit = exact(
  {
    name: label("The datasheet's name, or the model's where each model is its own unit."),
    models: whole('How many models it has.', 1, MOST_MODELS),
    points: runningTotal('Its share of the price.'),
    wargear: labels('What its models carry, as far as the datasheet says.'),
    rules: labels('The names of its rules.'),
  },
  'A unit as it stands on the table.',
);
export type BattleUnit = Static<typeof BattleUnit>;

export const PricedLoadout = exact(
  {
    points: runningTotal('The whole price, without any Enhancement.'),
    lines: Type.Array(PriceLine, { description: 'What the price is made of.' }),
    units: Type.Array(BattleUnit, { description: 'The units that it makes in battle.' }),
  },
  'A legal loadout and its price.',
);
export type PricedLoadout = Static<typeof PricedLoadout>;

interface Taken {
  option: DatasheetOption;
  choice: OptionChoice;
  /** Absent for an option of the unit. */
  model?: number;
  count: number;
}

const modelsText = (count: number): string => `${count} ${count === 1 ? 'model' : 'models'}`;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const costOf = (taken: Taken): number => taken.choice.points * taken.count;

export function priceLoadout(datasheet: Datasheet, loadout: Loadout): PricedLoadout | Refused {
  const size = sizeOf(datasheet, loadout);
  if (isRefused(size)) return size;
  const taken: Taken[] = [];
  for (const choice of loadout.choices ?? []) {
    const next = take(datasheet, loadout, choice, taken);
    if (isRefused(next)) return next;
    taken.push(next);
  }
  const lines = [...sizeLines(size, loadout.models), ...taken.map(choiceLine)];
  const points = sum(lines.map((line) => line.points));
  const units = datasheet.eachModelIsAUnit
    ? loneModels(datasheet, size, loadout.models, taken)
    : [wholeUnit(datasheet, loadout.models, points, taken)];
  return { points, lines, units };
}

/** The sizes on offer to one copy of a unit. */
export function sizesForCopy(datasheet: Datasheet, copy = 1): UnitSize[] {
  const from = (size: UnitSize): number => size.fromCopy ?? 1;
  const latest = Math.max(...datasheet.sizes.map(from).filter((first) => first <= copy));
  return datasheet.sizes.filter((size) => from(size) === latest);
}

/** Legal numbers of models in words, such as "5 to 10" or "3 or 6". */
export function describeSizes(sizes: readonly UnitSize[]): string {
  const spans: [number, number][] = [];
  for (const { minModels, maxModels } of [...sizes].sort((a, b) => a.minModels - b.minModels)) {
    const last = spans.at(-1);
    if (last && minModels <= last[1] + 1) last[1] = Math.max(last[1], maxModels);
    else spans.push([minModels, maxModels]);
  }
  return spans.map(([min, max]) => (min === max ? `${min}` : `${min} to ${max}`)).join(' or ');
}

/** The unit's priced options among the wargear of an army list, which does not say what option an item came from. */
export function choicesForWargear(
  datasheet: Datasheet,
  wargear: readonly { name: string; count?: number }[],
): LoadoutChoice[] {
  const offers = new Map<string, LoadoutChoice>();
  for (const option of datasheet.options.filter(({ per }) => per === 'unit')) {
    for (const { name } of choicesOf(datasheet, option)) {
      offers.set(catalogueKey(name), { option: option.name, choice: name });
    }
  }
  return wargear.flatMap(({ name, count = 1 }) => {
    const offer = offers.get(catalogueKey(name));
    return offer ? [{ ...offer, count }] : [];
  });
}

function sizeOf(datasheet: Datasheet, { models, copy, size: wanted }: Loadout): UnitSize | Refused {
  const sizes = sizesForCopy(datasheet, copy);
  if (sizes.length === 0) return refuse('datasheet-unpriced', `The catalogue gives no price for ${datasheet.name}.`);
  const fitting = sizes.filter((size) => size.minModels <= models && models <= size.maxModels);
  const [first] = fitting;
  if (!first || !Number.isInteger(models)) {
    const legal = describeSizes(sizes);
    const noun = legal === '1' ? 'model' : 'models';
    return refuse('illegal-unit-size', `${datasheet.name} has ${legal} ${noun}; this unit has ${models}.`);
  }
  if (wanted === undefined) return first;
  return (
    fitting.find((size) => size.label !== undefined && sameName(size.label, wanted)) ??
    refuse('unknown-size', `${datasheet.name} has no price called ${wanted} for ${modelsText(models)}.`)
  );
}

function take(datasheet: Datasheet, loadout: Loadout, wanted: LoadoutChoice, earlier: Taken[]): Taken | Refused {
  const option = findNamed(datasheet.options, wanted.option);
  if (!option) {
    const known = listNames(datasheet.options) || 'none';
    return refuse('unknown-option', `${datasheet.name} has no option called ${wanted.option}; it has ${known}.`);
  }
  const offered = choicesOf(datasheet, option);
  const choice = findNamed(offered, wanted.choice);
  if (!choice) {
    return refuse('choice-not-offered', `${option.name} does not offer ${wanted.choice}, only ${listNames(offered)}.`);
  }
  const count = wanted.count ?? 1;
  const rivals = earlier.filter((each) => each.option === option);
  const times = count + sum(rivals.map((each) => each.count));
  if (option.max !== undefined && times > option.max) {
    const [most, asked] =
      option.per === 'model'
        ? [`by ${modelsText(option.max)}`, `${times} take it`]
        : [`${option.max}×`, `it is ${times}×`];
    return refuse('option-limit', `${option.name} may be taken only ${most} in a unit; here ${asked}.`);
  }
  if (option.per === 'unit') return { option, choice, count };

  const model = wanted.model ?? (loadout.models === 1 ? 1 : undefined);
  if (model === undefined) return refuse('model-not-named', `${option.name} is chosen for one model; say which.`);
  if (model > loadout.models) {
    return refuse('no-such-model', `${option.name} is for model ${model}; the unit has ${modelsText(loadout.models)}.`);
  }
  if (count > 1 || rivals.some((each) => each.model === model)) {
    return refuse('one-choice-per-model', `A model may take one choice of ${option.name}; model ${model} takes more.`);
  }
  return { option, choice, model, count };
}

function sizeLines(size: UnitSize, models: number): PriceLine[] {
  const { minModels, points, pointsPerExtraModel: each, fromCopy = 1 } = size;
  const notes = [size.label, fromCopy > 1 ? `copy ${fromCopy} onwards` : undefined].filter(Boolean).join(', ');
  const base = { label: modelsText(each ? minModels : models) + (notes && ` (${notes})`), points };
  const extra = models - minModels;
  return each && extra > 0 ? [base, { label: `${extra} more at ${each} each`, points: extra * each }] : [base];
}

function choiceLine(taken: Taken): PriceLine {
  const { choice, model, count } = taken;
  const prefix = model !== undefined ? `Model ${model}: ` : count > 1 ? `${count}× ` : '';
  return { label: prefix + choice.name, points: costOf(taken) };
}

const given = (taken: Taken[], kind: DatasheetOption['gives']): string[] =>
  taken.filter(({ option }) => option.gives === kind).map(({ choice }) => choice.name);

/** Starting wargear stays with a unit until every model has given it up. */
function wargearOf(datasheet: Datasheet, models: number, taken: Taken[]): string[] {
  const givenUp = (item: string): number =>
    sum(taken.filter(({ option }) => sameName(option.replaces ?? '', item)).map(({ count }) => count));
  return [...(datasheet.wargear ?? []).filter((item) => givenUp(item) < models), ...given(taken, 'wargear')];
}

function wholeUnit(datasheet: Datasheet, models: number, points: number, taken: Taken[]): BattleUnit {
  return {
    name: datasheet.name,
    models,
    points,
    wargear: [...new Set(wargearOf(datasheet, models, taken))],
    rules: [...new Set([...(datasheet.rules ?? []), ...given(taken, 'rule')])],
  };
}

/** Models share the size's price evenly; the first also bears any remainder and the options of the unit. */
function loneModels(datasheet: Datasheet, size: UnitSize, models: number, taken: Taken[]): BattleUnit[] {
  const sharers = size.pointsPerExtraModel ? size.minModels : models;
  return Array.from({ length: models }, (_, index) => {
    const own = taken.filter(({ model = 1 }) => model === index + 1);
    const [swap] = given(own, 'model');
    const profile = swap === undefined ? datasheet.models[0] : findNamed(datasheet.models, swap);
    const share = index < sharers ? Math.floor(size.points / sharers) : (size.pointsPerExtraModel ?? 0);
    return {
      name: swap ?? profile?.name ?? datasheet.name,
      models: 1,
      points: share + (index === 0 ? size.points % sharers : 0) + sum(own.map(costOf)),
      wargear: wargearOf(datasheet, 1, own),
      rules: [...(datasheet.rules ?? []), ...(profile?.rules ?? []), ...given(own, 'rule')],
    };
  });
}
