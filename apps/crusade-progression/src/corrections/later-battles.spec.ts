import { fileSide, type FiledSide, type SideReport } from '@warledger/rules';
import {
  ashenHost,
  codeOf,
  d6,
  FIRST,
  idOf,
  LORD,
  LORD_RISES,
  SECOND,
  SQUAD,
  unit,
  WIN,
  type Campaign,
} from '../testing/campaign';

const lordDid = (did: object = {}): SideReport => ({ units: [{ unitId: LORD, ...did }] });
const scarred = (scar: string, roll = 1) => lordDid({ outOfAction: d6(roll), scar });

/** Amends as battle-resolution does, leniently and with the cards first frozen, and gives the rules that are broken. */
function amend(host: Campaign, battleId: string, previous: FiledSide, report: SideReport) {
  const side = fileSide(host.pack, previous, host.books, report, { lenient: true, previous }) as FiledSide;
  host.rule({ battleId, side, result: WIN });
  return host.history.at(-1)!.events.find((event) => event.type === 'CardsCorrected')?.data.brokenRules;
}

describe('an amendment', () => {
  it('is judged by the scars that earlier rulings have left, not by those frozen', () => {
    const host = ashenHost();
    host.fight(FIRST, scarred('Disgraced'));
    const second = host.fight(SECOND, lordDid());
    const marked = { ...lordDid(), marked: [LORD] };
    expect(amend(host, SECOND, second, marked)).toEqual(['Lord cannot be Marked for Greatness while it has Disgraced']);
    host.rule({ battleId: FIRST });
    expect(amend(host, SECOND, second, marked)).toBeUndefined();
    expect(host.card(LORD).xp).toBe(4);
  });

  it('is not blamed for what an earlier ruling made impossible', () => {
    const host = ashenHost();
    host.fight(FIRST, LORD_RISES);
    host.must('TakeHonour', { unitId: LORD, choice: { trait: 'Born Hunter' } });
    const blow = { outOfAction: d6(1), loseHonour: 'Born Hunter' };
    const second = host.fight(SECOND, lordDid(blow));
    host.rule({ battleId: FIRST });
    expect(amend(host, SECOND, second, lordDid({ ...blow, kills: 3 }))).toBeUndefined();
  });

  it('gives nothing to a unit that joined later, and says so, also after a void', () => {
    const host = ashenHost();
    const first = host.fight(FIRST, lordDid());
    host.add(unit('Late', ['INFANTRY'])).rule({ battleId: FIRST });
    const units = [LORD, SQUAD, idOf('Late')].map((unitId) => ({ unitId }));
    expect(amend(host, FIRST, first, { units })).toEqual([
      'Late was not on the Order of Battle of Ashen Host at the time',
    ]);
    expect(host.books.cards.map(({ xp }) => xp)).toEqual([1, 1, 0]);
  });
});

describe('a later Out of Action test', () => {
  it('passes on a 2 once Battle-weary has been ruled away', () => {
    const host = ashenHost();
    host.fight(FIRST, scarred('Battle-weary'));
    host.fight(SECOND, scarred('Fatigued', 2));
    host.rule({ battleId: FIRST });
    expect(host.card(LORD).scars).toEqual([]);
  });

  it("is chosen for again if its scar is already held, and an organiser witnesses the player's dice", () => {
    const host = ashenHost();
    const first = host.fight(FIRST, lordDid());
    host.fight(SECOND, scarred('Fatigued'));
    amend(host, FIRST, first, scarred('Fatigued'));
    expect(host.card(LORD)).toMatchObject({ scars: ['Fatigued'], setbacksDue: 1 });

    host.packs.push({ ...host.pack, policies: { ...host.pack.policies, witnessedRolls: true } });
    const rolled = { unitId: LORD, setback: { scarDice: [d6(6)] } };
    expect(codeOf(host.send('SettleSetback', rolled))).toBe('witness-needed');
    host.must('SettleSetback', rolled, idOf('organiser', 'member'));
    expect(host.card(LORD)).toMatchObject({ scars: ['Fatigued', 'Deep Scars'], setbacksDue: 0 });
  });
});
