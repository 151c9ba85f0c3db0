import {
  crusadePoints,
  failsOutOfAction,
  fileSide,
  isRefused,
  setbackOptions,
  supplyUsed,
  type Books,
  type FiledSide,
} from '@warledger/rules';
import fc from 'fast-check';
import { explainCard, explainForce } from '../cards/explanations';
import { ashenHost, d6, idOf, LOSS, unit, WIN, type Campaign } from '../testing/campaign';
import { evolveAll, noForce } from './state';

const dice = fc.array(fc.nat(999), { minLength: 12, maxLength: 12 });
const moves = (...kinds: string[]) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds), dice), { minLength: 40, maxLength: 70 });
const PLAY = ['battle', 'battle', 'battle', 'honour', 'honour', 'buy', 'buy', 'buy'];
const pick = <T>(items: readonly T[], die: number) => items[die % items.length];

function newForce() {
  return ashenHost().add(
    unit('Seer', ['CHARACTER', 'INFANTRY']),
    unit('Knight', ['VEHICLE', 'TITANIC'], { points: 400 }),
    unit('Scarabs', ['SWARM']),
  );
}

/** A legal report, if the dice happen to give one. */
function randomSide({ pack, books }: Campaign, rolls: number[]): FiledSide | undefined {
  const units = books.cards.map((card, index) => {
    const roll = rolls[index];
    const report = { unitId: card.unitId, kills: roll % 7, ...(roll % 3 === 0 && { outOfAction: d6((roll % 4) + 1) }) };
    if (!failsOutOfAction(pack, card, report)) return report;
    const scars = pack.scars.filter(({ name }) => !card.scars.includes(name));
    return setbackOptions(pack, card).scar
      ? { ...report, scar: pick(scars, rolls[6]).name }
      : { ...report, loseHonour: card.honours[0]?.name };
  });
  const battle = { size: 'onslaught', mission: pick([undefined, 'kicking-the-nest', 'rotting-biomass'], rolls[7]) };
  const side = fileSide(pack, battle, books, { units, marked: units.length ? [pick(units, rolls[8]).unitId] : [] });
  return isRefused(side) ? undefined : side;
}

/** An honour or a requisition that may well be refused, as a command that any force can be given. */
function randomChoice({ pack, books }: Campaign, kind: string, rolls: number[]) {
  const card = pick(books.cards, rolls[0]);
  const { unitId } = card;
  if (kind === 'honour') {
    const choices = [
      {
        trait: pick(
          pack.traitTables.flatMap(({ traits }) => traits),
          rolls[1],
        ).name,
      },
      { relic: pick(pack.relics, rolls[1]).name },
      { weapon: pick(card.weapons, rolls[1]), modifications: ['Brutal', 'Precise'] },
    ];
    const choice = { ...pick(choices, rolls[2]), replaces: card.honours[0]?.name };
    return (host: Campaign) => host.send('TakeHonour', { unitId, choice });
  }
  const { id, kind: procedure } = pick(pack.requisitions, rolls[1]);
  const refit = {
    points: card.points + (rolls[2] % 300),
    enhancement: 'Veil',
    weapons: ['Gun', pick(['Blade', 'Lance'], rolls[3])],
  };
  const details =
    procedure === 'recruits' ? { points: refit.points, models: card.models + 1 } : { ...refit, scar: card.scars[0] };
  return (host: Campaign) => host.buy({ requisition: id, unitId, ...details });
}

function expectSumsToHold(campaign: Campaign) {
  const { pack, books } = campaign;
  const { rp, supplyLimit, supplyUsed: used, battles, victories } = explainForce(campaign);
  expect([battles.total, victories.total]).toEqual([books.battles, books.victories]);
  expect([rp.total, supplyLimit.total, used.total]).toEqual([books.rp, books.supplyLimit, supplyUsed(books.cards)]);
  for (const card of books.cards) {
    const lines = explainCard(campaign, card);
    expect([lines.points.total, lines.kills.total]).toEqual([card.points, card.tallies.kills]);
    expect([lines.xp.total, lines.crusadePoints.total]).toEqual([card.xp, crusadePoints(pack, card)]);
  }
}

const inOrder = (books: Books) => ({
  ...books,
  cards: books.cards.toSorted((a, b) => a.unitId.localeCompare(b.unitId)),
  departed: books.departed.toSorted((a, b) => a.card.unitId.localeCompare(b.card.unitId)),
});

it('keeps RP within 0 to 10 and supply within its limit, and every total is the sum of its events', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(moves(...PLAY), (season) => {
      const host = newForce();
      for (const [index, [kind, rolls]] of season.entries()) {
        const side = kind === 'battle' && randomSide(host, rolls);
        if (side)
          host.must('RecordBattle', { battleId: idOf(String(index)), side, result: pick([WIN, LOSS], rolls[9]) });
        else if (kind !== 'battle') {
          const outcome = randomChoice(host, kind, rolls)(host);
          if (isRefused(outcome)) seen.add(outcome.refused.code);
        }
        expect(host.books.rp).toBeGreaterThanOrEqual(0);
        expect(host.books.rp).toBeLessThanOrEqual(10);
        expect(supplyUsed(host.books.cards)).toBeLessThanOrEqual(host.books.supplyLimit);
        if (host.books.rp === 10) seen.add('rp-cap');
      }
      expectSumsToHold(host);
    }),
    { seed: 40_000, numRuns: 40 },
  );
  // The seasons must press against each limit, or they show nothing.
  expect([...seen]).toEqual(expect.arrayContaining(['not-enough-rp', 'supply-limit-exceeded', 'rp-cap']));
});

it('ends a season with rulings as if it had been played that way, and leaves its past as it was', () => {
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(moves(...PLAY, 'ruling'), (season) => {
      const host = newForce();
      const accepted: ((fresh: Campaign) => unknown)[] = [];
      const battles: { battleId: string; first: FiledSide; now: object }[] = [];
      const pasts: [number, Books][] = [];
      for (const [index, [kind, rolls]] of season.entries()) {
        const result = pick([WIN, LOSS], rolls[9]);
        if (kind === 'battle') {
          const side = randomSide(host, rolls);
          if (!side) continue;
          const battle = { battleId: idOf(String(index)), first: side, now: { side, result } };
          battles.push(battle);
          accepted.push((any) => any.must('RecordBattle', { battleId: battle.battleId, ...battle.now }));
          accepted.at(-1)!(host);
        } else if (kind !== 'ruling') {
          const command = randomChoice(host, kind, rolls);
          if (!isRefused(command(host))) accepted.push(command);
        } else if (battles.length > 0) {
          const battle = pick(battles, rolls[10]);
          const amended = {
            ...battle.first,
            units: battle.first.units.map((each, at) => ({ ...each, kills: rolls[at] % 7 })),
          };
          battle.now = pick([{}, { side: amended, result }, { side: battle.first, result }], rolls[11]);
          pasts.push([host.history.length, structuredClone(host.books)]);
          for (const { outcome } of host.rule({ battleId: battle.battleId, ...battle.now })!) outcomes.add(outcome);
        }
      }

      const fresh = newForce();
      for (const command of accepted) command(fresh);
      expect(inOrder(host.books)).toEqual(inOrder(fresh.books));
      expectSumsToHold(host);
      for (const [length, books] of pasts) {
        expect(
          evolveAll(
            noForce,
            host.history.slice(0, length).flatMap(({ events }) => events),
          ).books,
        ).toEqual(books);
      }
    }),
    { seed: 30_000, numRuns: 30 },
  );
  expect([...outcomes].sort()).toEqual(['reinstated', 'revoked']);
});
