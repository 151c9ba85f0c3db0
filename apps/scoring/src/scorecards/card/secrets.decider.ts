import type { ScorecardEvent } from '@warledger/contracts';
import { isRefused, refuse } from '@warledger/rules';
import { decideStep, factIn, keyOf, otherSide, questionsFor } from '@warledger/rules/matched-play';
import type { MissionPack, Side, Statement, Step } from '@warledger/rules/matched-play';
import { overtaken, type Inputs, type Opened } from './inputs';
import { checkSpeaksFor } from './permissions';
import { evolve, leaderOf, type Decision, type Scorecard, type Seal } from './state';
import { nameIn } from './wording';

export const PICKS = 'picks';

/** A secret fact's key, less its side, so that both sides' answers share it. */
const matterOf = (statement: Statement): string => keyOf(statement).slice(2, 202);

export function isSecret(pack: MissionPack, statement: Statement | undefined): boolean {
  return factIn(pack, statement?.fact)?.secret === true;
}

function awaitsOpponent(pack: MissionPack, { game }: Scorecard, chooser: Side, { fact, at }: Statement): boolean {
  const same = ({ at: asked }: Pick<Statement, 'at'>): boolean =>
    asked.step === at.step && asked.round === at.round && asked.turn === at.turn;
  return questionsFor(pack, game, otherSide(chooser)).some(
    (question) => question.fact === fact && same(question) && question.answers.length === 0,
  );
}

/** Who makes the choice in a secret fact. */
export function chooserOf(pack: MissionPack, { fact, side }: Statement): Side {
  return factIn(pack, fact)?.byOpponent ? otherSide(side) : side;
}

/** Whose secret a step is and on what matter, if it must be sealed. */
export function secrecyOf(pack: MissionPack, card: Scorecard, step: Step): Omit<Seal, 'digest'> | undefined {
  if (step.type === 'picks') return { side: step.side, matter: PICKS };
  if (step.type !== 'state' || !isSecret(pack, step.statement)) return undefined;
  const side = chooserOf(pack, step.statement);
  return awaitsOpponent(pack, card, side, step.statement) ? { side, matter: matterOf(step.statement) } : undefined;
}

export function rivalOf({ seals }: Scorecard, { side, matter }: Omit<Seal, 'digest'>): Seal | undefined {
  return seals.find((seal) => seal.side !== side && seal.matter === matter);
}

/** Play moving on opens the facts that are still sealed. Picks that never met their match stay secret for good. */
export function dueAt(card: Scorecard, step: Step): Seal[] {
  const movesOn = step.type === 'end' || (step.type === 'turn' && step.number > card.game.turns);
  return movesOn ? card.seals.filter(({ matter }) => matter !== PICKS) : [];
}

/** Opens exactly these seals. An input with any other secret is refused, as recording it would publish that secret. */
export function reveal(
  pack: MissionPack,
  card: Scorecard,
  seals: readonly Seal[],
  opened: readonly Opened[],
): Decision {
  if (opened.length !== seals.length) return overtaken();
  const events: ScorecardEvent[] = [];
  let now = card;
  for (const { side, digest } of seals) {
    const found = opened.find((each) => each.digest === digest);
    if (!found) return overtaken();
    const about = { battleId: card.battleId, forceId: leaderOf(card, side), secretDigest: digest };
    const { secret } = found;
    const event: ScorecardEvent =
      secret && !isRefused(decideStep(pack, now.game, secret.step))
        ? { type: 'ScorecardChoiceRevealed', data: { ...about, ...secret, name: nameIn(pack, secret.step) } }
        : { type: 'ScorecardChoiceLapsed', data: about };
    events.push(event);
    now = evolve(now, event);
  }
  return events;
}

/** The step was checked before it was sealed, since the decider sees only its digest. */
export function sealChoice(pack: MissionPack, card: Scorecard, input: Inputs['SealChoice']): Decision {
  const { side, matter, digest, opened, by } = input;
  const { battleId, game } = card;
  const barred = checkSpeaksFor(card, by, side, "make a side's secret choices");
  if (barred) return barred;
  if (input.preparations !== card.preparations) return overtaken();
  if (matter === PICKS ? game.picks[side] : `${side}:${matter}` in game.facts) {
    return refuse('revealed-conflict', 'This choice cannot change once it is revealed.');
  }
  const sealed: ScorecardEvent = {
    type: 'ScorecardChoiceSealed',
    data: { battleId, forceId: leaderOf(card, side), matter, secretDigest: digest },
  };
  const rival = rivalOf(card, input);
  // A rival that the vault has lost lapses, and this choice stays sealed until it is made again.
  const lost = opened.some(({ secret }) => !secret);
  const due = rival ? [rival, ...(lost ? [] : [{ side, matter, digest }])] : [];
  const revealed = reveal(pack, evolve(card, sealed), due, opened);
  return isRefused(revealed) ? revealed : [sealed, ...revealed];
}
