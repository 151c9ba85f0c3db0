import { commitmentOf } from '@warledger/rules';
import { matched11e, nephilim9e, type MissionPack } from '@warledger/rules/matched-play';
import { scorecardDecider } from './scorecard.decider';
import { evolve, noScorecard } from './state';

const by = { organiser: true, forceIds: [] };

function table(pack: MissionPack) {
  const it = {
    card: noScorecard,
    /** The types of the events, or the refusal's code. */
    send(type: string, data: object) {
      const decision = scorecardDecider.decide(pack, it.card, { type, data: { by, ...data } } as never, {} as never);
      if ('refused' in decision) return decision.refused.code;
      it.card = decision.reduce(evolve, it.card);
      return decision.map((event) => event.type.replace('Scorecard', ''));
    },
    step: (step: object, opened: object[] = []) => it.send('TakeStep', { step, opened }),
  };
  it.send('OpenScorecard', { battleId: 'battle', pack, sides: [['ash'], ['brass']], size: 'incursion' });
  return it;
}

describe('secret choices', () => {
  const mode = (side: number) => ({
    type: 'state',
    statement: { fact: 'secondary-mode', side, at: { step: 'setup' }, value: 'fixed' },
  });
  const opened = (side: number) => ({ digest: `d${side}`, secret: { step: mode(side), salt: 's' } });
  const seal = (side: number, ...secrets: object[]) => ({
    ...{ side, matter: 'secondary-mode:setup', digest: `d${side}`, preparations: 0 },
    opened: secrets,
  });

  it('are never recorded in an input that does not reveal them', () => {
    const { send, step } = table(matched11e);
    expect(step(mode(0))).toBe('overtaken-conflict');
    expect(send('SealChoice', seal(0, opened(0)))).toBe('overtaken-conflict');
    expect(send('SealChoice', seal(0))).toEqual(['ChoiceSealed']);
    expect(step({ type: 'first-turn', side: 0 }, [opened(0)])).toBe('overtaken-conflict');
    step({ type: 'first-turn', side: 0 });
    expect(step({ type: 'turn', number: 1 }, [opened(0)])).toBe('choice-missing');
    expect(send('SealChoice', seal(1))).toBe('overtaken-conflict');
    expect(send('SealChoice', seal(1, opened(0), opened(1)))).toEqual([
      'ChoiceSealed',
      'ChoiceRevealed',
      'ChoiceRevealed',
    ]);
    expect(send('SealChoice', seal(1))).toBe('revealed-conflict');
  });

  it('lapse when a restored league has lost them, and the other stays sealed', () => {
    const game = table(matched11e);
    game.send('SealChoice', seal(0));
    expect(game.send('SealChoice', seal(1, { digest: 'd0' }))).toEqual(['ChoiceSealed', 'ChoiceLapsed']);
    expect(game.card).toMatchObject({ seals: [{ side: 1 }], game: { facts: {} } });
  });
});

it('rolls each thing once, in its turn, with the seed that was committed to', () => {
  const game = table(nephilim9e);
  const seed = 'a'.repeat(64);
  const roll = (purpose: string, used = seed) => game.send('RollDice', { for: purpose, seed: used, nonce: 'n' });
  game.send('CommitDice', { commitment: commitmentOf(seed) });
  expect(game.send('CommitDice', { commitment: 'another' })).toEqual([]);
  expect(roll('mission')).toBe('step-conflict');
  for (const side of [0, 1]) game.step({ type: 'army', side, army: {} });
  expect(roll('mission', 'b'.repeat(64))).toBe('commitment-conflict');
  expect(roll('mission')).toEqual(['DiceRolled', 'StepTaken']);
  const [tens, units] = game.card.rolls[0].proof.dice.map((die) => Math.ceil(die / 2));
  expect(nephilim9e.missions.find(({ id }) => id === game.card.game.mission)).toMatchObject({
    size: 'incursion',
    roll: tens * 10 + units,
  });
  expect(roll('mission')).toBe('rolled-conflict');
  expect(roll('attacker')).toBe('commitment-conflict');
});
