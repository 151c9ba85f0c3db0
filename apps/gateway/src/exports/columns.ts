import type { BattleSummary, FactionRecord, FamedUnit, PlayerRecord, Standing } from '@warledger/contracts';
import type { CsvColumn, ForceFacts } from '@warledger/platform';
import { DateTime } from 'luxon';
import type { ListedMember } from '../leagues/member-list';

/** Turns ids and times into what a reader of the sheet knows. */
export interface Words {
  readonly player: (memberId: string) => string | undefined;
  readonly season: (seasonId: string) => string | undefined;
  readonly timeZone: string;
}

export type ListedForce = Pick<ForceFacts, 'seasonId' | 'memberId' | 'name' | 'faction'> &
  Record<'unitCount' | 'supplyUsed' | 'supplyLimit', number>;

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));
const yesNo = (value: boolean): string => (value ? 'Yes' : 'No');
const local = (at: string, zone: string, format: string): string => DateTime.fromISO(at, { zone }).toFormat(format);

const GAMES: CsvColumn<Pick<Standing, 'played' | 'wins' | 'draws' | 'losses' | 'vp' | 'vpAgainst'>>[] = [
  ['Played', (row) => row.played],
  ['Wins', (row) => row.wins],
  ['Draws', (row) => row.draws],
  ['Losses', (row) => row.losses],
  ['VP', (row) => row.vp],
  ['VP against', (row) => row.vpAgainst],
];
const WIN_RATE: CsvColumn<{ winRate: number }> = ['Win rate (%)', (row) => rounded(100 * row.winRate, 1)];

export const standingColumns = ({ player }: Words): CsvColumn<Standing>[] => [
  ['Rank', (row) => row.rank],
  ['Force', (row) => row.name],
  ['Player', (row) => player(row.memberId)],
  ['Faction', (row) => row.faction],
  ...GAMES,
  ['Campaign points', (row) => rounded(row.campaignPoints, 2)],
  ['Record', (row) => row.record],
  ["Opponents' record", (row) => rounded(row.opponentsRecord, 2)],
  ['20-0 points', (row) => row.twentyNil],
  ['Elo', (row) => Math.round(row.elo)],
  ['Attendance', (row) => row.attendance ?? 'active'],
  ['Tie-break', (row) => row.above?.because],
];

export const factionColumns = (): CsvColumn<FactionRecord>[] => [
  ['Faction', (row) => row.faction],
  ['Forces', (row) => row.forces],
  ...GAMES,
  WIN_RATE,
];

export const playerColumns = ({ player }: Words): CsvColumn<PlayerRecord>[] => [
  ['Player', (row) => player(row.memberId)],
  ['Seasons', (row) => row.seasons],
  ['Best rank', (row) => row.bestRank],
  ...GAMES,
  WIN_RATE,
];

export const unitColumns = ({ player, season }: Words): CsvColumn<FamedUnit>[] => [
  ['Unit', (row) => row.name],
  ['Datasheet', (row) => row.datasheet],
  ['Force', (row) => row.force],
  ['Player', (row) => player(row.memberId)],
  ['Season', (row) => season(row.seasonId)],
  ['XP', (row) => row.xp],
  ['Kills', (row) => row.kills],
  ['Honours', (row) => row.honours],
  ['Battles survived', (row) => row.survived],
  ['Fate', (row) => row.departed],
];

export const memberColumns = ({ timeZone }: Words): CsvColumn<ListedMember>[] => [
  ['Name', (row) => row.name],
  ['Role', (row) => row.role],
  ['Has an account', (row) => yesNo(row.hasAccount)],
  ['Joined', (row) => local(row.joinedAt, timeZone, 'yyyy-MM-dd')],
  ['Left', (row) => yesNo(row.left)],
];

export const forceColumns = ({ player, season }: Words): CsvColumn<ListedForce>[] => [
  ['Force', (row) => row.name],
  ['Player', (row) => player(row.memberId)],
  ['Faction', (row) => row.faction],
  ['Season', (row) => season(row.seasonId)],
  ['Units', (row) => row.unitCount],
  ['Supply used', (row) => row.supplyUsed],
  ['Supply limit', (row) => row.supplyLimit],
];

interface Fighter extends Pick<BattleSummary['forces'][number], 'name' | 'faction' | 'vp' | 'outcome'> {
  readonly team?: number;
  /** A guest has none. */
  readonly memberId?: string;
}

const fightersOf = ({ forces, guests = [] }: BattleSummary): Fighter[] => [...forces, ...guests];

/** Under the headings that the importer reads. Teams and guests get columns only where a battle has them. */
export function battleColumns(
  { player, timeZone }: Words,
  battles: readonly BattleSummary[],
): CsvColumn<BattleSummary>[] {
  const most = battles.reduce((count, battle) => Math.max(count, fightersOf(battle).length), 2);
  const hasGuests = battles.some(({ guests = [] }) => guests.length > 0);
  const ofSide: CsvColumn<Fighter>[] = [
    ['Player', (side) => (side.memberId ? player(side.memberId) : side.name)],
    ['Force', (side) => side.memberId && side.name],
    ['Faction', (side) => side.faction],
    ['Score', (side) => side.vp],
    ['Result', (side) => side.outcome],
  ];
  if (most > 2) ofSide.push(['Team', (side) => side.team]);
  if (hasGuests) ofSide.push(['Guest', (side) => yesNo(!side.memberId)]);
  const sides = Array.from({ length: most }, (_, index) =>
    ofSide.map(([heading, cell]): CsvColumn<BattleSummary> => {
      const ofBattle = (battle: BattleSummary): string | number | undefined => {
        const side = fightersOf(battle)[index];
        return side && cell(side);
      };
      return [`${heading} ${index + 1}`, ofBattle];
    }),
  );
  return [
    ['Date', (row) => local(row.playedAt ?? row.openedAt, timeZone, 'yyyy-MM-dd HH:mm:ss')],
    ['Size', (row) => row.size],
    ['Skirmish', (row) => yesNo(row.skirmish)],
    ['Mission', (row) => row.mission],
    ...sides.flat(),
  ];
}
