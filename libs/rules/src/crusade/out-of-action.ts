import { isRefused, refuse, type Refused } from '../refusal';
import { requireCard, type Books } from './books';
import type { Card } from './card';
import type { BookChange } from './changes';
import { Draft } from './draft';
import { findNamed, includesName, listNames } from './names';
import type { CrusadePack } from './pack/pack';
import type { FiledUnit, UnitReport } from './report';
import { checkMayChoose, keepResult, readDice, scarTable } from './selection';
import { gainsExperience, honoursHeld, scarRules, total } from './standing';

/** What a player picks after a failed test. */
export type Setback = Pick<UnitReport, 'scar' | 'scarDice' | 'loseHonour'>;
type Test = Pick<UnitReport, 'outOfAction' | 'outOfActionModifier'>;

export function outOfActionModifier(pack: CrusadePack, scars: readonly string[], test: Test): number {
  return total(scarRules(pack, scars), (scar) => scar.outOfActionModifier ?? 0) + (test.outOfActionModifier ?? 0);
}

export function failsOutOfAction(pack: CrusadePack, card: Card, test: Test): boolean {
  if (!test.outOfAction || !gainsExperience(pack, card)) return false;
  return test.outOfAction.value + outOfActionModifier(pack, card.scars, test) < pack.outOfAction.passOn;
}

/** What a failed test leaves open. With neither, the unit is lost for good. */
export function setbackOptions(pack: CrusadePack, card: Card): { scar: boolean; devastatingBlow: boolean } {
  return { scar: card.scars.length < pack.outOfAction.maxScars, devastatingBlow: honoursHeld(card).length > 0 };
}

export function checkNewScar(pack: CrusadePack, card: Card, scar: string): Refused | undefined {
  if (!setbackOptions(pack, card).scar) {
    return refuse(
      'too-many-scars',
      `${card.name} has ${card.scars.length} Battle Scars, the most that a unit can have`,
    );
  }
  if (!findNamed(pack.scars, scar))
    return refuse('unknown-scar', `${scar} is not a Battle Scar; there are ${listNames(pack.scars)}`);
  return includesName(card.scars, scar) ? refuse('scar-already-held', `${card.name} already has ${scar}`) : undefined;
}

/** Checks the choice made for a failed test, and names the scar if only its dice were given. */
export function checkSetback(
  pack: CrusadePack,
  card: Card,
  { scar, scarDice, loseHonour }: Setback,
): Setback | Refused {
  const open = setbackOptions(pack, card);
  const scarred = scar !== undefined || scarDice !== undefined;
  if (scarred && loseHonour)
    return refuse('setback-unclear', `${card.name} takes a Battle Scar or a Devastating Blow, not both`);
  if (loseHonour) {
    const honour = findNamed(honoursHeld(card), loseHonour);
    return honour
      ? { loseHonour: honour.name }
      : refuse('no-such-honour', `${card.name} does not hold ${loseHonour}, so cannot lose it`);
  }
  if (!scarred) {
    const choices = [
      open.scar && 'the Battle Scar that it gains',
      open.devastatingBlow && 'the honour that it loses',
    ].filter(Boolean);
    return choices.length === 0
      ? {}
      : refuse('setback-needed', `${card.name} failed its Out of Action test; name ${choices.join(' or ')}`);
  }
  let name = scar ?? '';
  if (scarDice) {
    const roll = readDice(
      scarTable(pack, card),
      scarDice.map((die) => die.value),
    );
    const kept = isRefused(roll) ? roll : keepResult(roll.results, scar === undefined ? undefined : [scar]);
    if (isRefused(kept)) return kept;
    name = kept.join();
  }
  const fault =
    checkNewScar(pack, card, name) ??
    (scarDice ? undefined : checkMayChoose(pack.policies.scarSelection, 'Battle Scars'));
  return fault ?? { scar: findNamed(pack.scars, name)?.name ?? name, ...(scarDice && { scarDice }) };
}

/** Applies the choice if the card still allows it. If not, the player owes another. */
function suffer(draft: Draft, card: Card, { scar, scarDice, loseHonour }: Setback): void {
  const { unitId } = card;
  const open = setbackOptions(draft.pack, card);
  const honour = findNamed(honoursHeld(card), loseHonour ?? '');
  if (honour) draft.loseHonour(unitId, honour, 'Devastating Blow');
  else if (scar && !checkNewScar(draft.pack, card, scar)) {
    const name = findNamed(draft.pack.scars, scar)?.name ?? scar;
    draft.add('ScarGained', { unitId, scar: name, ...(scarDice && { dice: scarDice }), rule: 'Out of Action' });
  } else if (open.scar || open.devastatingBlow) draft.add('SetbacksDueChanged', { unitId, amount: 1 });
  else draft.add('UnitLost', { unitId });
}

export function takeOutOfActionTest(draft: Draft, unit: FiledUnit): void {
  const { pack } = draft;
  const card = draft.card(unit.unitId);
  if (!card || !unit.destroyed) return;
  // A correction can spare a unit a test that it failed, but never makes it fail one that it passed at the table.
  const failedThen =
    Boolean(unit.scar ?? unit.loseHonour) || failsOutOfAction(pack, { ...card, scars: unit.scars }, unit);
  const failedNow = failsOutOfAction(pack, card, unit);
  const passed = !(failedNow && failedThen);
  const modifier = outOfActionModifier(pack, failedNow && passed ? unit.scars : card.scars, unit);
  draft.add('OutOfActionTested', {
    unitId: unit.unitId,
    ...(unit.outOfAction && { die: unit.outOfAction }),
    modifier,
    passed,
  });
  if (!passed) suffer(draft, card, unit);
}

/** Makes the choice that a unit owes for a failed test. */
export function settleSetback(
  pack: CrusadePack,
  books: Books,
  unitId: string,
  setback: Setback,
): BookChange[] | Refused {
  const card = requireCard(books, unitId);
  if (isRefused(card)) return card;
  if (!card.setbacksDue) return refuse('no-setback-due', `${card.name} has no failed Out of Action test to settle`);
  const checked = checkSetback(pack, card, setback);
  if (isRefused(checked)) return checked;
  const draft = new Draft(pack, books);
  draft.add('SetbacksDueChanged', { unitId, amount: -1 });
  suffer(draft, card, checked);
  return draft.changes;
}
