import { Value } from '@sinclair/typebox/value';
import fc from 'fast-check';
import { crusade10e as base } from '../crusade/crusade-10e';
import { applyHouseRules } from './apply';
import { houseRulesFor } from './derive';
import { HouseRules } from './schema';

it('states only what differs', () => {
  const [first, ...scars] = base.scars;
  const wanted = {
    ...base,
    force: { ...base.force, startingRp: 7 },
    scars: [{ name: 'Ash Lung' }, ...scars],
    campaign: { strategicPoints: base.campaign.strategicPoints },
  };
  expect(houseRulesFor(base, base)).toEqual({});
  expect(houseRulesFor(base, wanted)).toEqual({
    force: { startingRp: 7 },
    scars: { remove: [first.name], add: [{ name: 'Ash Lung', before: scars[0].name }] },
    campaign: { badge: null },
  });
});

it('gives house rules that lead back to the edited pack', () => {
  const edited = <T extends { name: string }>(entries: T[], fresh: T[]) =>
    fc
      .tuple(
        fc.oneof(fc.subarray(entries, { minLength: 3 }), fc.shuffledSubarray(entries, { minLength: 3 })),
        fc.subarray(fresh),
        fc.nat(3),
        fc.constantFrom({}, { name: 'Renamed' }, { summary: 'Reworded.' }),
      )
      .map(([[first, ...rest], added, at, change]) => [{ ...first, ...change }, ...rest].toSpliced(at, 0, ...added));
  const [table, ...tables] = base.traitTables;
  const deeds = [{ id: 'raised', name: 'Raised', xp: 3 }];
  const packs = fc
    .record({
      scars: edited(base.scars, [{ name: 'Ash Lung' }, { name: 'Rust' }]),
      agendas: edited(base.agendas, [{ id: 'banner', name: 'Banner', deeds }]),
      traitTables: edited(table.traits, [{ name: 'Ash Walkers' }]).map((traits) => [{ ...table, traits }, ...tables]),
    })
    .map((lists) => ({ ...base, ...lists }));
  fc.assert(
    fc.property(packs, (pack) => {
      const houseRules = houseRulesFor(base, pack);
      expect(Value.Check(HouseRules, houseRules)).toBe(true);
      expect(applyHouseRules(base, houseRules)).toEqual({ pack });
    }),
    { seed: 5, numRuns: 40 },
  );
});
