import { checkRoll, commitmentOf } from '@warledger/rules';
import { ashenHost, codeOf, DIGEST, FIRST, idOf, LORD, LORD_RISES } from '../testing/campaign';

const infantry = { unitId: LORD, on: { table: 'infantry' } };
const commit = { ...infantry, commitment: commitmentOf('seed'), seedDigest: DIGEST };

function promoted(policies = {}) {
  const host = ashenHost(policies);
  host.fight(FIRST, LORD_RISES);
  return host;
}

it('enforces rolling, and records the dice with the honour', () => {
  const host = promoted({ honourSelection: 'roll' });
  expect(codeOf(host.send('TakeHonour', { unitId: LORD, choice: { trait: 'Headhunters' } }))).toBe('must-roll');
  const rollId = host.must('RecordRoll', { ...infantry, dice: [2] });
  expect(codeOf(host.send('TakeHonour', { unitId: LORD, choice: { trait: 'Headhunters' }, rollId }))).toBe(
    'not-rolled',
  );
  host.must('TakeHonour', { unitId: LORD, choice: {}, rollId });
  expect(host.history.at(-1)?.events.at(-1)?.data).toMatchObject({
    honour: { name: 'Vanguard Espionage' },
    dice: [{ value: 2, source: 'table' }],
  });
});

it('rolls two and keeps one', () => {
  const host = promoted({ honourSelection: 'roll-two-keep-one' });
  expect(codeOf(host.send('RecordRoll', { ...infantry, dice: [2, 2] }))).toBe('roll-again');
  const rollId = host.must('RecordRoll', { ...infantry, dice: [2, 2, 6] });
  expect(codeOf(host.send('TakeHonour', { unitId: LORD, choice: {}, rollId }))).toBe('keep-one');
  host.must('TakeHonour', { unitId: LORD, choice: { trait: 'Headhunters' }, rollId });
  expect(host.card(LORD).honours).toMatchObject([{ name: 'Headhunters' }]);
});

it('rolls both dice again for a weapon when they match', () => {
  const host = promoted();
  const rollId = host.must('RecordRoll', { unitId: LORD, on: { weapon: 'blade' }, dice: [4, 4, 1, 5] });
  host.must('TakeHonour', { unitId: LORD, choice: {}, rollId });
  expect(host.card(LORD).honours).toEqual([
    { category: 'weapon', name: 'Blade', modifications: ['Finely Balanced', 'Heirloom'] },
  ]);
});

it('waits for another player to witness the dice, which are then fixed', () => {
  const host = promoted({ witnessedRolls: true });
  const rollId = host.must('RecordRoll', { ...infantry, dice: [1] });
  const take = () => codeOf(host.send('TakeHonour', { unitId: LORD, choice: {}, rollId }));
  expect([take(), codeOf(host.send('WitnessRoll', { rollId }))]).toEqual(['witness-needed', 'witness-forbidden']);
  host.must('WitnessRoll', { rollId }, idOf('rival', 'member'));
  expect([codeOf(host.send('RecordRoll', { ...infantry, dice: [6] })), take()]).toEqual(['already-rolled', undefined]);
});

it('rolls on the platform once, even after an undo', () => {
  const host = promoted({ honourSelection: 'roll' });
  const rollId = host.must('CommitRoll', commit);
  expect(codeOf(host.send('CommitRoll', commit))).toBe('already-rolled');
  host.must('RevealRoll', { rollId, seed: 'seed', nonce: 'mine' });
  expect(checkRoll(host.state.rolls[0].proof!)).toBe(true);

  const choiceId = host.must('TakeHonour', { unitId: LORD, choice: {}, rollId });
  const { honours } = host.card(LORD);
  host.must('Retract', { choiceId, byOrganiser: false, letStand: [] });
  const again = [
    host.send('RevealRoll', { rollId, seed: 'seed', nonce: 'other' }),
    host.send('CommitRoll', commit),
    host.send('RecordRoll', { ...infantry, dice: [6] }),
  ];
  expect(again.map(codeOf)).toEqual(['already-rolled', 'already-rolled', 'already-rolled']);
  host.must('TakeHonour', { unitId: LORD, choice: {}, rollId });
  expect(host.card(LORD).honours).toEqual(honours);
});

it('does not roll before an honour is due', () => {
  expect(codeOf(ashenHost().send('CommitRoll', commit))).toBe('no-honour-due');
});
