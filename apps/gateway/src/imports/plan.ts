import { BadRow } from '@warledger/army-lists';
import type { LeagueSheet, SheetEntrant, SheetPlace, SheetRemark, SheetResult, SheetSide } from '@warledger/army-lists';
import type { SheetPreview } from '@warledger/contracts';
import { findEntry, type BattleSize, type CrusadePack } from '@warledger/rules';
import type { ResultMatcher, Score } from './recorded-results';
import { keyOf, type Force, type Player, type Register } from './register';

export interface PlannedResult extends Omit<SheetResult, 'size' | 'sides'> {
  readonly size: BattleSize;
  /** A guest has no `fielded`. */
  readonly sides: readonly (SheetSide & { readonly fielded?: Force })[];
}

/** What a file adds to a season. Each member and force is listed with the first row that needs it. */
export interface Plan {
  readonly members: Map<Player, SheetPlace>;
  readonly forces: Map<Force, SheetPlace>;
  /** In the file's order, whether the season has them or not. */
  readonly results: PlannedResult[];
  readonly errors: SheetRemark[];
  readonly notes: SheetRemark[];
  knownMembers: number;
}

export const inRowOrder = (remarks: readonly SheetRemark[]): SheetRemark[] =>
  [...remarks].sort((a, b) => (a.sheet ?? '').localeCompare(b.sheet ?? '') || a.row - b.row);

export const scoresOf = ({ sides }: PlannedResult): Score[] =>
  sides.map(({ fielded, vp }) => ({ forceId: fielded && (fielded.forceId ?? 'force_to_come'), vp }));

/** By name, or by its limit in points. */
export function sizeOf({ battleSizes }: CrusadePack, text: string): BattleSize | undefined {
  const points = Number(
    /^(\d+)(k?)(?:pts?|points)?$/
      .exec(keyOf(text.replace(/[.,]00?$/, '')))
      ?.slice(1)
      .join('')
      .replace('k', '000'),
  );
  const alike = ({ name, points: limit }: BattleSize): boolean => limit === points || keyOf(name) === keyOf(text);
  return findEntry(battleSizes, text) ?? battleSizes.find(alike);
}

export const unknownSizeIn = ({ battleSizes }: CrusadePack, text: string): string =>
  `"${text}" is no battle size. Use ${battleSizes.map(({ name, points }) => `${name} (${points})`).join(', ')}.`;

function planResult(result: SheetResult, register: Register, pack: CrusadePack, usual: BattleSize): PlannedResult {
  const size = result.size === undefined ? usual : sizeOf(pack, result.size);
  if (!size) throw new BadRow(unknownSizeIn(pack, result.size ?? ''));
  const best = Math.max(...result.sides.map(({ vp }) => vp));
  if (best > pack.scoring.maxVp) throw new BadRow(`A side scores at most ${pack.scoring.maxVp} VP, not ${best}.`);
  const sides = result.sides.map((side) => ({ ...side, fielded: side.guest ? undefined : register.force(side) }));
  const forces = sides.flatMap(({ fielded }) => fielded ?? []);
  const twice = forces.find((force, index) => forces.indexOf(force) !== index);
  if (twice) throw new BadRow(`${twice.name} cannot fight itself.`);
  return { ...result, size, sides };
}

/** Those that say the most go first, so that who a bare name means does not depend on the order of the rows. */
function introduce(entrants: readonly SheetEntrant[], register: Register): void {
  const [withForce, withFaction] = [entrants.filter(({ force }) => force), entrants.filter(({ faction }) => faction)];
  for (const entrant of [...withForce, ...withFaction]) {
    try {
      register.force(entrant);
    } catch (error) {
      // Its row reports it.
      if (!(error instanceof BadRow)) throw error;
    }
  }
}

export function planOf(sheet: LeagueSheet, register: Register, pack: CrusadePack, usual: BattleSize): Plan {
  const [errors, notes] = [[...sheet.errors], [...sheet.notes]];
  const plan: Plan = { members: new Map(), forces: new Map(), results: [], errors, notes, knownMembers: 0 };
  const need = (place: SheetPlace, written: SheetEntrant, player: Player, force?: Force): void => {
    if (!player.memberId && !plan.members.has(player)) {
      plan.members.set(player, place);
      if (!written.player && player.name === written.force) {
        notes.push({ ...place, detail: `No player is named for ${player.name}, so a member of that name is added.` });
      }
    }
    if (force && !force.forceId && !plan.forces.has(force)) plan.forces.set(force, place);
  };
  const attempt = ({ sheet, row }: SheetPlace, work: (place: SheetPlace) => void): void => {
    try {
      work({ sheet, row });
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      errors.push({ sheet, row, detail: error.message });
    }
  };

  introduce([...sheet.members, ...sheet.results.flatMap(({ sides }) => sides.filter(({ guest }) => !guest))], register);
  const listed = new Map<Player | Force, number>();
  for (const entrant of sheet.members) {
    attempt(entrant, (place) => {
      const force = (entrant.force ?? entrant.faction) ? register.force(entrant) : undefined;
      const player = force?.player ?? register.player(entrant.player ?? '');
      const earlier = listed.get(force ?? player);
      if (earlier) notes.push({ ...place, detail: `${player.name} is also in row ${earlier}, and counts once.` });
      else listed.set(force ?? player, place.row);
      if (force ? force.forceId : player.memberId) plan.knownMembers++;
      need(place, entrant, player, force);
    });
  }

  const seen = new Map<string, number>();
  for (const row of sheet.results) {
    attempt(row, (place) => {
      const result = planResult(row, register, pack, usual);
      for (const { fielded, ...written } of result.sides) if (fielded) need(place, written, fielded.player, fielded);
      plan.results.push(result);
      const game = JSON.stringify([result.day, result.sides.map(({ fielded, vp }) => [fielded?.name, vp]).sort()]);
      const earlier = seen.get(game);
      if (earlier) notes.push({ ...place, detail: `This is the same as row ${earlier}, and counts as another game.` });
      else seen.set(game, place.row);
    });
  }
  return plan;
}

export function previewOf(plan: Plan, matcher: ResultMatcher): Omit<SheetPreview, 'seasonId' | 'size' | 'question'> {
  const fresh = plan.results.filter((result) => !matcher.take(scoresOf(result), result.day));
  return {
    members: [...plan.members.keys()].map(({ name }) => name),
    forces: [...plan.forces.keys()].map(({ name, faction, player }) => ({ name, faction, player: player.name })),
    results: fresh.map(({ sheet, row, day, size, sides }) => ({
      sheet,
      row,
      day,
      size: size.name,
      sides: sides.map(({ fielded, player, force, vp }) => ({
        name: fielded?.player.name ?? player ?? force ?? '',
        vp,
      })),
    })),
    known: plan.knownMembers + plan.results.length - fresh.length,
    errors: inRowOrder(plan.errors),
    notes: inRowOrder(plan.notes),
  };
}
