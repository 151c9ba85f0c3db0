import { HOLDS, MARKER_MOVED } from '../pack/fact';
import type { Marker, Mission } from '../pack/mission';
import type { Rule } from '../pack/objective';
import { factIn, type MissionPack } from '../pack/pack';
import type { Point } from '../pack/parts';
import { BATTLE_END, endOf, falls, momentAt, tickOf, type Schedule, type Tick } from './clock';
import { missionOf, type Game } from './game';
import { amountOf, namesIn, other, SIDES, type Side, type Statement } from './statement';

export interface Stated extends Statement {
  readonly key: string;
  readonly tick: Tick;
}

export interface Hold {
  readonly side: Side;
  /** False when only a mission rule keeps it held. */
  readonly attended: boolean;
  /** The fact that says so. */
  readonly key: string;
}

type Control = ReadonlyMap<string, Hold>;

/** A game's facts in order of time, whatever order they were stated in, and what follows for its markers. */
export class Board {
  readonly mission: Mission | undefined;
  /** Every moment of the turns that have begun, between set-up and the end of the battle. */
  readonly ticks: readonly Tick[];
  private readonly stated = new Map<string, Stated[]>();
  private controls: Map<Tick, Control> | undefined;

  constructor(
    readonly pack: MissionPack,
    readonly game: Game,
  ) {
    this.mission = missionOf(pack, game);
    this.ticks = [...Array(endOf(game.turns) + 1).keys(), BATTLE_END];
    const all = Object.entries(game.facts).map(([key, each]) => ({ ...each, key, tick: tickOf(game, each.at) }));
    for (const each of all.sort((a, b) => a.tick - b.tick || (a.key < b.key ? -1 : 1))) {
      const list = this.stated.get(`${each.side}:${each.fact}`) ?? [];
      this.stated.set(`${each.side}:${each.fact}`, list);
      list.push(each);
    }
  }

  all(side: Side, fact: string | undefined, upTo: Tick = BATTLE_END): Stated[] {
    return (this.stated.get(`${side}:${fact ?? ''}`) ?? []).filter(({ tick }) => tick <= upTo);
  }

  at(side: Side, fact: string | undefined, tick: Tick): Stated | undefined {
    return this.all(side, fact).find((each) => each.tick === tick);
  }

  falls(side: Side, tick: Tick, schedule: Schedule): boolean {
    return falls(this.game, this.pack.rounds, side, tick, schedule);
  }

  /** Whether the side's choices bring a rule into play. */
  applies(side: Side, { only }: Rule): boolean {
    if (!only) return true;
    const { fact, is, not = false } = only;
    return not !== this.all(side, fact).some(({ value }) => (is ? namesIn(value).includes(is) : amountOf(value) > 0));
  }

  /** The markers on the battlefield, where they now stand. */
  markers(tick: Tick): Marker[] {
    const round = Math.ceil(Math.min(tick, endOf(this.game.turns)) / 6);
    const due = (this.mission?.removals ?? []).filter((removal) => removal.round <= round);
    const gone = due.flatMap(({ fact }) =>
      SIDES.flatMap((side) => this.all(side, fact).flatMap(({ value }) => namesIn(value))),
    );
    const moves = SIDES.flatMap((side) => this.all(side, MARKER_MOVED));
    return (this.mission?.map?.markers ?? [])
      .filter(({ id }) => !gone.includes(id))
      .map((marker) => ({
        ...marker,
        ...(moves.find(({ subject }) => subject === marker.id)?.value as Point | undefined),
      }));
  }

  /** Markers that the other side has put beyond this side's control. */
  denied(side: Side, tick: Tick): string[] {
    const facts = (this.pack.facts ?? []).filter((fact) => fact.deniesControl);
    return facts.flatMap(({ id }) => this.all(other(side), id, tick).flatMap(({ value }) => namesIn(value)));
  }

  /** Who controls each marker. An answer stands until that side gives another, or the other side claims the marker. */
  control(tick: Tick): Control {
    this.controls ??= this.foldControl();
    return this.controls.get(tick) ?? this.controls.get(BATTLE_END) ?? new Map();
  }

  private foldControl(): Map<Tick, Control> {
    const controls = new Map<Tick, Control>();
    const held = new Map<string, Hold>();
    const kept = new Map<string, Hold>();
    for (const tick of this.ticks) {
      for (const side of SIDES) {
        const { key, value } = this.at(side, HOLDS, tick) ?? {};
        if (key === undefined) continue;
        for (const [id, hold] of held) if (hold.side === side) held.delete(id);
        for (const id of namesIn(value)) held.set(id, { side, attended: true, key });
      }
      for (const [id, { side }] of held) if (kept.get(id)?.side !== side) kept.delete(id);
      for (const side of SIDES) {
        const { key = '', value } = this.at(side, this.mission?.staysHeld, tick) ?? {};
        for (const id of namesIn(value)) if (held.get(id)?.side === side) kept.set(id, { side, attended: false, key });
      }
      const present = this.markers(tick).map(({ id }) => id);
      const denied = SIDES.map((side) => this.denied(side, tick));
      const holds = [...kept, ...held].filter(([id, { side }]) => present.includes(id) && !denied[side]?.includes(id));
      controls.set(tick, new Map(holds));
    }
    return controls;
  }

  /**
   * What a fact has named and still stands, each with the statement that named it. `repeats` were named while they
   * already stood, which an undo elsewhere can bring about, and count for nothing.
   */
  standing(side: Side, factId: string, upTo: Tick): { names: Map<string, Stated>; repeats: string[] } {
    const fact = factIn(this.pack, factId);
    const names = new Map<string, Stated>();
    const repeats: string[] = [];
    for (const tick of this.ticks.filter((each) => each <= upTo)) {
      if (fact?.lostToOpponent && momentAt(this.game, tick).step === 'start') {
        for (const [id, hold] of this.control(tick)) if (hold.side !== side) names.delete(id);
      }
      for (const id of namesIn(this.at(side, fact?.clearedBy, tick)?.value)) names.delete(id);
      const stated = this.at(side, factId, tick);
      for (const name of stated ? this.named(stated) : []) {
        if (names.has(name)) repeats.push(name);
        else if (stated) names.set(name, stated);
      }
    }
    return { names, repeats };
  }

  /** What a statement names that counts. */
  fresh(stated: Stated): string[] {
    const names = this.named(stated);
    if (!factIn(this.pack, stated.fact)?.once) return names;
    const standing = this.standing(stated.side, stated.fact, stated.tick).names;
    return names.filter((name) => standing.get(name) === stated);
  }

  private named({ side, fact, tick, value }: Stated): string[] {
    const { within } = factIn(this.pack, fact) ?? {};
    const allowed = this.all(side, within, tick).flatMap((each) => namesIn(each.value));
    return namesIn(value).filter((name) => !within || allowed.includes(name));
  }
}
