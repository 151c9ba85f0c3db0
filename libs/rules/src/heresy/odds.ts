import { oddsFrom, type Means, type Odds } from '../combat/odds/figures';
import { massOf, NEGLIGIBLE, oneMoreDie, TooMuchWork, Work, WORK_LIMIT } from '../combat/odds/work';
import { isRefused, refuse, type Refused } from '../refusal';
import { FACES, inOrder, PLAIN_HIT, type FireGroup, type Hit, type Wound } from './fire-group';
import type { HeresyPack } from './pack';
import { planAttack, type Plan } from './plan';
import type { Attack } from './profiles';
import { allocate, damageTo, harm, modelsLeft, sum, type Group, type Losses, type Squad } from './unit';

/** One way that a weapon's wounds come about. Lists follow the weapon's kinds of wound. */
interface Load {
  readonly chance: number;
  readonly dice: number;
  /** The chance that one of those dice gives each kind. */
  readonly each: readonly number[];
  /** Wounds that need no die. */
  readonly certain: readonly number[];
}

/** How the target stands, and the Deflagrate hits that it has still to take. */
interface State {
  readonly losses: Losses;
  readonly burning: number;
}

/** Where one wound takes each state, the chance that it does, and where it leads otherwise. */
type Move = readonly { readonly to: number; readonly chance: number; readonly otherwise: number }[];

/** One wound, or one Deflagrate hit, which is first to wound with this chance. */
interface Blow {
  readonly fire: FireGroup;
  readonly wound: Wound;
  readonly burns?: number;
}

const fails = (needs: number): number => (needs - 1) / 6;

function woundsOf(fire: FireGroup, hit: Hit | undefined): Wound[] {
  return FACES.flatMap((face) => {
    const wound = hit && fire.wound(hit, face);
    return typeof wound === 'object' ? wound : [];
  });
}

function kindsOf(fire: FireGroup): Wound[] {
  const all = [PLAIN_HIT, ...FACES.map((face) => fire.hit(face))].flatMap((hit) => woundsOf(fire, hit));
  return [...new Map(all.map((wound) => [wound.words, wound])).values()].sort(inOrder);
}

function chancesOf(fire: FireGroup, kinds: readonly Wound[], hits: readonly (Hit | undefined)[]): number[] {
  const wounds = hits.flatMap((hit) => woundsOf(fire, hit));
  return kinds.map(({ words }) => wounds.filter((wound) => wound.words === words).length / 6 / hits.length);
}

function binomials(dice: number, chance: number, work: Work): number[][] {
  work.spend(10 * dice * dice);
  const rows = [[1]];
  while (rows.length <= dice) rows.push(oneMoreDie(rows.at(-1) ?? [], chance));
  return rows;
}

/** The hits of one Blast stand or fall together, so each result of its Hit Tests is a load of its own. */
function loadsOf(fire: FireGroup, kinds: readonly Wound[], work: Work): Load[] {
  const [hits, none] = [FACES.map((face) => fire.hit(face)), kinds.map(() => 0)];
  if (!fire.rules.blast) {
    return [{ chance: 1, dice: fire.attacks * fire.covers, each: chancesOf(fire, kinds, hits), certain: none }];
  }
  const each = chancesOf(fire, kinds, [PLAIN_HIT]);
  const steps = hits.map((hit) => {
    if (!hit) return { dice: fire.weapon.coversAfterScatter ?? 0, certain: none };
    if (hit.kind === 'hit') return { dice: fire.covers, certain: none };
    return { dice: 0, certain: chancesOf(fire, kinds, [hit]).map((chance) => chance * fire.covers) };
  });
  let loads: Load[] = [{ chance: 1, dice: 0, each, certain: none }];
  for (let made = 0; made < fire.attacks; made++) {
    const next = new Map<string, Load>();
    for (const load of loads.filter(({ chance }) => chance >= NEGLIGIBLE)) {
      for (const step of steps) {
        work.spend(300);
        const [dice, certain] = [load.dice + step.dice, load.certain.map((n, at) => n + (step.certain[at] ?? 0))];
        const key = `${dice}/${certain.join()}`;
        next.set(key, { chance: (next.get(key)?.chance ?? 0) + load.chance / 6, dice, each, certain });
      }
    }
    loads = [...next.values()];
  }
  return loads;
}

function unsaved(fire: FireGroup, group: Group, wound: Wound): number {
  const { save, mitigation } = fire.defence(group, wound);
  return fails(save) * fails(mitigation);
}

/** Every way that the target can be left, and each blow's move between them. */
function chart(target: Squad, blows: readonly Blow[], work: Work): { states: State[]; moves: Map<Blow, Move> } {
  const states: State[] = [];
  const places = new Map<string, number>();
  const placeOf = (losses: Losses, burning: number): number => {
    const key = `${losses.join()}/${burning}`;
    const place = places.get(key) ?? states.push({ losses, burning }) - 1;
    places.set(key, place);
    return place;
  };
  placeOf(target.losses, 0);
  const moves = new Map(blows.map((blow): [Blow, Move[number][]] => [blow, []]));
  for (const [from, { losses, burning }] of states.entries()) {
    for (const [{ fire, wound, burns }, move] of moves) {
      work.spend(60 * losses.length + 400);
      const index = allocate(target, losses, wound.precise);
      const group = burns === undefined || burning > 0 ? target.groups[index] : undefined;
      const left = burns === undefined ? burning : Math.max(0, burning - 1);
      const otherwise = left === burning ? from : placeOf(losses, left);
      const to = group && placeOf(harm(target, losses, index, wound.damage), left + (fire.deflagration ? 1 : 0));
      move.push({ to: to ?? otherwise, chance: group ? (burns ?? 1) * unsaved(fire, group, wound) : 0, otherwise });
    }
  }
  return { states, moves };
}

function flamesOf({ deflagration: fire }: FireGroup): Blow | undefined {
  const wounds = fire ? woundsOf(fire, PLAIN_HIT) : [];
  return fire && wounds[0] && { fire, wound: wounds[0], burns: wounds.length / 6 };
}

function afterWound(before: Float64Array, move: Move, work: Work): Float64Array {
  const after = work.zeros(before.length);
  work.spend(2 * before.length);
  move.forEach(({ to, chance, otherwise }, from) => {
    const mass = before[from] ?? 0;
    after[to] = (after[to] ?? 0) + mass * chance;
    after[otherwise] = (after[otherwise] ?? 0) + mass * (1 - chance);
  });
  return after;
}

/** Each kind of wound is saved whole before the next, so the chain also counts the dice not yet given a kind. */
function afterLoad(before: Float64Array, load: Load, moves: readonly Move[], work: Work): Float64Array[] {
  let byDiceLeft = new Map([[load.dice, before]]);
  let unclaimed = 1;
  moves.forEach((move, kind) => {
    const chance = load.each[kind] ?? 0;
    const rows = binomials(load.dice, chance && Math.min(1, chance / unclaimed), work);
    const next = new Map<number, Float64Array>();
    for (const [left, start] of byDiceLeft) {
      const mass = massOf(start) * load.chance;
      const row = rows[left] ?? [];
      const last = row.findLastIndex((weight) => weight * mass >= NEGLIGIBLE);
      let states = start;
      for (let dealt = 0; dealt < (load.certain[kind] ?? 0); dealt++) states = afterWound(states, move, work);
      for (let count = 0; count <= last; count++) {
        if (count > 0) states = afterWound(states, move, work);
        const into = next.get(left - count) ?? work.zeros(states.length);
        work.add(into, states, row[count] ?? 0);
        next.set(left - count, into);
      }
    }
    [byDiceLeft, unclaimed] = [next, unclaimed - chance];
  });
  return [...byDiceLeft.values()];
}

function meansOf({ target, fireGroups }: Plan): Means {
  const means = { meanAttacks: 0, meanHits: 0, meanWounds: 0 };
  const saved = { meanUnsaved: 0, meanRawDamage: 0 };
  let alike = true;
  for (const fire of fireGroups) {
    means.meanAttacks += fire.attacks;
    for (const hit of FACES.map((face) => fire.hit(face))) {
      const hits = (fire.attacks / 6) * (hit ? fire.covers : (fire.weapon.coversAfterScatter ?? 0));
      means.meanHits += hits;
      for (const wound of woundsOf(fire, hit ?? PLAIN_HIT)) {
        const each = target.groups.map((group) => [unsaved(fire, group, wound), damageTo(group, wound.damage)]);
        const [chance = 0, damage = 0] = each[0] ?? [];
        alike &&= new Set(each.map(String)).size === 1;
        means.meanWounds += hits / 6;
        saved.meanUnsaved += (hits / 6) * chance;
        saved.meanRawDamage += (hits / 6) * chance * damage;
      }
    }
  }
  return alike ? { ...means, ...saved } : means;
}

function oddsOf(plan: Plan, work: Work): Odds {
  const { target, fireGroups } = plan;
  const weapons = fireGroups.map((fire) => {
    const kinds = kindsOf(fire);
    return { fire, kinds, blows: kinds.map((wound): Blow => ({ fire, wound })), flames: flamesOf(fire) };
  });
  const all = weapons.flatMap(({ blows, flames }) => (flames ? [...blows, flames] : blows));
  const { states, moves } = chart(target, all, work);
  const moveOf = (blow: Blow): Move => moves.get(blow) ?? [];
  let chances = work.zeros(states.length).fill(1, 0, 1);
  for (const { fire, kinds, blows, flames } of weapons) {
    const [own, after] = [blows.map(moveOf), work.zeros(states.length)];
    for (const load of loadsOf(fire, kinds, work)) {
      for (const part of afterLoad(chances, load, own, work)) work.add(after, part, load.chance);
    }
    chances = after;
    const most = after.reduce((count, mass, at) => Math.max(count, mass > 0 ? (states[at]?.burning ?? 0) : 0), 0);
    for (let hit = 0; flames && hit < most; hit++) chances = afterWound(chances, moveOf(flames), work);
  }
  const [models, hurt] = [sum(modelsLeft(target, target.losses)), sum(target.losses)];
  const killed = Array<number>(models + 1).fill(0);
  const lost = Array<number>(sum(target.groups.map((group) => group.models * group.wounds)) - hurt + 1).fill(0);
  states.forEach(({ losses }, at) => {
    const [dead, gone, chance = 0] = [models - sum(modelsLeft(target, losses)), sum(losses) - hurt, chances[at]];
    killed[dead] = (killed[dead] ?? 0) + chance;
    lost[gone] = (lost[gone] ?? 0) + chance;
  });
  const notes = fireGroups
    .filter(({ rules, weapon }) => rules.blast && weapon.coversAfterScatter === undefined)
    .map(({ name }) => `A miss with ${name} is taken to scatter clear of the target.`);
  if (fireGroups.some((fire) => fire.deflagration)) {
    notes.push('Deflagrate counts in the wounds lost and models killed, but not in the means before those.');
  }
  return oddsFrom(meansOf(plan), lost, killed, notes);
}

export function attackOdds(pack: HeresyPack, attack: Attack, workLimit: number = WORK_LIMIT): Odds | Refused {
  const plan = planAttack(pack, attack);
  if (isRefused(plan)) return plan;
  try {
    return oddsOf(plan, new Work(workLimit));
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    return refuse('odds-too-complex', 'These odds take too much work. Try fewer attacks or a smaller target.');
  }
}
