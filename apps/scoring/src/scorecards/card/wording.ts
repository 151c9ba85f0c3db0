import type { ScorecardEvent } from '@warledger/contracts';
import { BATTLE_READY, CASUALTY, factIn, HOLDS, MARKER_MOVED, turnAt } from '@warledger/rules/matched-play';
import type { Game, MissionPack, Side, Step } from '@warledger/rules/matched-play';
import { leaderOf, type Scorecard } from './state';

const STANDARD: Readonly<Record<string, string>> = {
  [HOLDS]: 'Markers held:',
  [CASUALTY]: 'Lost:',
  [BATTLE_READY]: 'Battle Ready:',
  [MARKER_MOVED]: 'Moved marker',
};

export function questionOf(pack: MissionPack, fact: string): string {
  return factIn(pack, fact)?.question ?? STANDARD[fact] ?? fact;
}

export function nameIn(pack: MissionPack, step: Step): string | undefined {
  const named = (all: readonly { id: string; name: string }[] = [], id?: string): string | undefined =>
    all.find((each) => each.id === id)?.name;
  if (step.type === 'size') return named(pack.battleSizes, step.size);
  if (step.type === 'mission') return named(pack.missions, step.mission);
  if (step.type === 'picks') return step.secondaries.map((id) => named(pack.secondaries, id)).join(', ');
  return step.type === 'state' ? questionOf(pack, step.statement.fact) : undefined;
}

function sideIn(game: Game, step: Step): Side | undefined {
  if (step.type === 'state') return step.statement.side;
  if (step.type === 'undo') return game.facts[step.key]?.side;
  if (step.type === 'turn') return turnAt(game, step.number).side;
  if (step.type === 'end') return step.ending.side;
  return 'side' in step ? step.side : undefined;
}

/** A decided step as its event, with what the timeline needs to tell it without the pack. */
export function taken(pack: MissionPack, card: Scorecard, step: Step): ScorecardEvent {
  const side = sideIn(card.game, step);
  const forceId = side === undefined ? undefined : leaderOf(card, side);
  return { type: 'ScorecardStepTaken', data: { battleId: card.battleId, forceId, step, name: nameIn(pack, step) } };
}
