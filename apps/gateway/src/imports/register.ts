import { BadRow, factionKeyword, SHEET_LIMITS, spellingKey, type SheetEntrant } from '@warledger/army-lists';
import type { ForceFacts } from '@warledger/platform';
import type { ListedMember } from '../leagues/member-list';

/** Without an id, it is yet to be made. */
export interface Player {
  memberId?: string;
  readonly name: string;
  readonly left?: boolean;
  readonly forces: Force[];
}

export interface Force {
  forceId?: string;
  readonly name: string;
  readonly faction: string;
  readonly player: Player;
  /** The file gave it no name, so its name is made up. */
  readonly unnamed?: true;
}

const NO_FACTION = 'Unknown';

/** Without case, accents, spaces or punctuation, unless a name is nothing else. */
export const keyOf = (name: string): string => spellingKey(name) || name;

const sameFaction = (a: string, b: string): boolean => keyOf(factionKeyword(a)) === keyOf(factionKeyword(b));

/** Of those spelt alike, the one that is meant. */
function theOne<Named extends { name: string }>(
  alike: readonly Named[],
  name: string,
  what: string,
): Named | undefined {
  const exact = alike.length > 1 ? alike.filter((each) => each.name === name) : alike;
  if (alike.length > 1 && exact.length !== 1) throw new BadRow(`Several ${what} are called ${name}. Rename one.`);
  return exact[0];
}

function add<Named extends { name: string }>(index: Map<string, Named[]>, named: Named): Named {
  index.set(keyOf(named.name), [...(index.get(keyOf(named.name)) ?? []), named]);
  return named;
}

/** Who is who in a season: the members and forces that it has, and those that a file's names call for. */
export class Register {
  private readonly players = new Map<string, Player[]>();
  private readonly forces = new Map<string, Force[]>();
  private readonly numbered = new Map<string, number>();

  constructor(members: readonly ListedMember[], forces: readonly ForceFacts[]) {
    const byId = new Map<string, Player>();
    for (const { memberId, name, left } of members) {
      byId.set(memberId, add(this.players, { memberId, name, left, forces: [] }));
    }
    for (const { forceId, name, faction, memberId } of forces) {
      const player = byId.get(memberId);
      player?.forces.push(add(this.forces, { forceId, name, faction, player }));
    }
  }

  player(name: string): Player {
    const alike = this.players.get(keyOf(name)) ?? [];
    const present = alike.filter(({ left }) => !left);
    return theOne(present.length > 0 ? present : alike, name, 'members') ?? add(this.players, { name, forces: [] });
  }

  force({ player, force, faction }: SheetEntrant): Force {
    const name = force ?? player ?? '';
    // A column of players may hold the names of forces.
    const mayNameForce = force !== undefined || !this.players.has(keyOf(name));
    const named = mayNameForce ? theOne(this.forces.get(keyOf(name)) ?? [], name, 'forces') : undefined;
    if (named && force && player && keyOf(named.player.name) !== keyOf(player)) {
      throw new BadRow(`${named.name} is the force of ${named.player.name}, not of ${player}.`);
    }
    if (named) return named;
    const owner = this.player(player ?? name);
    return force ? this.start(owner, { name: force, faction }) : this.forceOf(owner, faction);
  }

  private forceOf(owner: Player, faction: string | undefined): Force {
    const playing = (wanted: string): Force[] => owner.forces.filter((each) => sameFaction(each.faction, wanted));
    // One that an earlier file started with no faction is still the same force.
    const fitting = faction === undefined ? owner.forces : playing(faction);
    const [only, another] = fitting.length > 0 ? fitting : playing(NO_FACTION);
    if (another) throw new BadRow(`${owner.name} has several forces this season. Name one in a Force column.`);
    return only ?? this.start(owner, { name: this.freeName(faction ?? 'Force'), faction, unnamed: true });
  }

  /** "Orks", then "Orks 2". A force's name is in the log for ever, so it must not hold its player's. */
  private freeName(stem: string): string {
    const nameOf = (number: number): string =>
      number === 1 ? stem : `${stem.slice(0, SHEET_LIMITS.nameLength - 6)} ${number}`;
    let number = this.numbered.get(stem) ?? 1;
    while (this.forces.has(keyOf(nameOf(number)))) number++;
    this.numbered.set(stem, number);
    return nameOf(number);
  }

  private start(
    player: Player,
    { faction = NO_FACTION, ...naming }: Pick<Force, 'name' | 'unnamed'> & SheetEntrant,
  ): Force {
    if (player.left) throw new BadRow(`${player.name} has left the league, so no force can be started for them.`);
    const force = add(this.forces, { ...naming, faction, player });
    player.forces.push(force);
    return force;
  }
}
