import { Type, type Static } from '@sinclair/typebox';
import type { CombatPack } from '../../combat';
import { exact, flag, label, labels, listOf, oneOf, whole } from '../../crusade/schema';
import { Boon, Deed, Phase, Purpose, StatedUnit } from '../table';

const face = (description: string): ReturnType<typeof whole> => whole(description, 1, 6);

export const CoreStratagem = exact(
  {
    id: label('Its lasting id.'),
    name: label('Its name.'),
    summary: label('What it does.'),
    cp: whole('Its cost.'),
    turn: oneOf(['own', 'enemy', 'either'], 'In whose turn it is used.'),
    phases: Type.Optional(listOf(Phase, 'When it is used. In any phase, unless stated.')),
    moment: Type.Optional(oneOf(['start', 'end'], 'Before anybody acts in the phase, or after all have.')),
    once: Type.Optional(oneOf(['turn', 'battle'], 'A limit beyond once a phase.')),
    fromRound: Type.Optional(whole('The first round in which it can be used.')),
    anyOf: Type.Optional(labels('Its unit needs one of these keywords.')),
    noneOf: Type.Optional(labels('Its unit has none of these keywords.')),
    unless: Type.Optional(labels('Keywords that lift the bar of noneOf.')),
    after: Type.Optional(Deed),
    notAfter: Type.Optional(listOf(Deed, 'What its unit must not have done this turn.')),
    does: Type.Optional(
      oneOf(
        ['re-roll', 'pass-test', 'arrive', 'overwatch', 'charge', 'mortal-wounds', 'fight-next'],
        'What the log does for it, besides any boon. With neither, the players resolve it.',
      ),
    ),
    boon: Type.Optional(Boon),
    mortalWounds: Type.Optional(
      exact(
        {
          dice: Type.Union([whole('So many.'), oneOf(['toughness', 'models'], "As many as the unit's.")]),
          on: face('The roll that deals one.'),
          most: Type.Optional(whole('The most that one unit suffers.')),
          recoilOn: Type.Optional(face('The roll that deals one to the user.')),
        },
        'The dice that it rolls.',
      ),
    ),
    chargeCap: Type.Optional(whole('The most that its charge roll counts as.')),
    sameAs: Type.Optional(label('The Stratagem of which it is a mode, and whose limits it shares.')),
  },
  'A core Stratagem.',
);
export type CoreStratagem = Static<typeof CoreStratagem>;

export const CardRule = exact(
  {
    name: label('The Battle Trait or scar.'),
    modifies: Type.Optional(
      exact({ rolls: listOf(Purpose, 'Which rolls.'), by: whole('Added to them.', -6, 6) }, 'Its modifier.'),
    ),
    rerolls: Type.Optional(listOf(Purpose, 'The rolls that are re-rolled if they fail.')),
    gives: Type.Optional(Type.Pick(StatedUnit, ['scouts', 'stealth'], { description: 'Abilities of its own unit.' })),
    bars: Type.Optional(oneOf(['advance', 'attaching', 'charge-bonus', 'stratagems'], 'What its unit goes without.')),
    chargesAfterFallBack: flag('Its unit can charge after Falling Back.'),
  },
  'What an entry on a Crusade card does outside attacks.',
);
export type CardRule = Static<typeof CardRule>;

export const Bailing = exact(
  {
    costs: oneOf(['model', 'mortal-wound', 'hazard'], 'What each 1 costs, or that hazard rolls are made.'),
    shocks: flag('The passengers are Battle-shocked.'),
  },
  'What each passenger rolls: from a wreck, or in a Combat Disembark in the editions that have one.',
);
export type Bailing = Static<typeof Bailing>;

export const BattleRules = exact(
  {
    rounds: whole('How many battle rounds there are.'),
    phases: listOf(Phase, 'The phases of a turn, in order.'),
    cp: exact(
      {
        eachCommandPhase: whole('What both players gain.'),
        extra: whole('The most that a player gains from all else.'),
        extraPer: oneOf(['turn', 'round'], 'How often that cap starts afresh.'),
      },
      'Command points.',
    ),
    stratagems: listOf(CoreStratagem, 'The core Stratagems.'),
    oneStratagemEachUnit: flag('A player targets a unit with one Stratagem a phase at most.'),
    costRisesBy: Type.Optional(whole("The most that other rules add to a core Stratagem's cost.")),
    rerollable: listOf(Purpose, 'The rolls outside attacks that Command Re-roll is for.'),
    reserves: exact(
      {
        fromRound: whole('The first round in which they arrive.'),
        lostAfterRound: whole('Those that have not arrived by the end of this round are destroyed.'),
        beyond: whole('They arrive more than so many inches from the enemy.'),
        arriveLast: flag('Once one has arrived, no other unit moves in that phase.'),
      },
      'Reserves and Deep Strike.',
    ),
    leaders: whole('How many Leaders can join one unit.'),
    attachedForGood: flag('An Attached unit stays one, with its Starting Strength, whichever part is destroyed.'),
    chargersFightFirst: flag('A charge gives Fights First for the turn.'),
    intervenersFightFirst: flag('So does the charge of a Heroic Intervention.'),
    battleShock: Type.Optional(
      exact(
        {
          atHalf: flag('A unit at exactly half strength tests too.'),
          anywhere: flag('Units in Transports and Reserves test too.'),
          lasts: flag('It lasts until a test is passed, and not only until the next Command phase.'),
        },
        'Battle-shock, in the editions that have it.',
      ),
    ),
    desperateEscape: Type.Optional(
      oneOf(
        ['test', 'hazard'],
        'Each model that crosses risks its life on a 1-2, or all make hazard rolls and then test for Battle-shock.',
      ),
    ),
    wreck: Bailing,
    combatDisembark: Type.Optional(Bailing),
    disembarksAfterMove: flag('Passengers can leave a Transport that has made a Normal move.'),
    risingPowers: Type.Optional(labels('Psychic powers that can be tried again, at 1 more warp charge each time.')),
    castersAfterFallBack: Type.Optional(labels('Keywords that let a psyker try a power after Falling Back.')),
    cards: Type.Optional(listOf(CardRule, 'What Crusade cards do outside attacks.')),
    unconfirmed: labels('Readings that no public source confirms.'),
  },
  "How an edition's battle runs.",
);
export type BattleRules = Static<typeof BattleRules>;

/** An edition. One with no attack sequence has its losses typed in. */
export type CorePack = (CombatPack | Pick<CombatPack, 'id' | 'version' | 'name'>) & { readonly battle: BattleRules };
