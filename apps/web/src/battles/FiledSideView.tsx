import { Alert, Group, Stack, Text } from '@mantine/core';
import { findEntry, timesAchieved } from '@warledger/rules';
import type { BookChange, CrusadePack, FiledSide, FiledUnit } from '@warledger/rules';
import type { ReactNode } from 'react';
import { useMemberName } from '../league/league';
import { Rows } from '../ui/Rows';
import { count, signed } from '../ui/words';
import { diceInWords } from './controls/Dice';
import { Gains } from './Gains';
import { nameIn } from './rules';

interface FiledSideViewProps {
  readonly pack: CrusadePack;
  readonly side: FiledSide;
  /** What the battle did to the cards. Without it, the view shows only what was reported. */
  readonly changes?: readonly BookChange[];
}

type Phrase = string | false | 0 | undefined;

const joined = (phrases: readonly Phrase[], by: string = ' · '): string => phrases.filter(Boolean).join(by);

function unitName(side: FiledSide, unitId: string): string {
  return side.units.find((unit) => unit.unitId === unitId)?.name ?? 'another unit';
}

function deedsOf(side: FiledSide, unit: FiledUnit): string {
  const kinds = joined(
    [
      unit.rangedKills && `${unit.rangedKills} ranged`,
      unit.meleeKills && `${unit.meleeKills} melee`,
      unit.behemothKills && count(unit.behemothKills, 'Behemoth'),
      unit.titanicBehemothKills && count(unit.titanicBehemothKills, 'Titanic Behemoth'),
    ],
    ', ',
  );
  return joined([
    side.warlord === unit.unitId && 'Warlord',
    unit.attachedTo && `Leads ${unitName(side, unit.attachedTo)}`,
    unit.kills && count(unit.kills, 'kill') + (kinds && ` (${kinds})`),
    side.marked?.includes(unit.unitId) && 'Marked for Greatness',
    unit.painted && 'Painted',
    unit.destroyed && 'Destroyed',
    unit.outOfAction && `Out of Action test: ${diceInWords([unit.outOfAction])}`,
    unit.outOfActionModifier && `${signed(unit.outOfActionModifier)} from the enemy`,
    unit.scar && `Scar: ${unit.scar}${unit.scarDice ? ` (${diceInWords(unit.scarDice)})` : ''}`,
    unit.loseHonour && `Devastating Blow: ${unit.loseHonour}`,
  ]);
}

function factsOf(pack: CrusadePack, side: FiledSide): [term: string, words: string][] {
  const { agendas = [], blessings = [], summoned = [], victorBonus = {} } = side;
  const facts: [string, string][] = [
    ...agendas.map(({ id, achievements }): [string, string] => {
      const deeds = findEntry(pack.agendas, id)?.deeds ?? [];
      const achieved = achievements.map((each) =>
        joined(
          [
            unitName(side, each.unitId),
            timesAchieved(each) > 1 && `×${timesAchieved(each)}`,
            deeds.length > 1 && `(${nameIn(deeds, each.deed ?? deeds[0]?.id ?? '')})`,
            each.dice?.length && `(${diceInWords(each.dice)})`,
          ],
          ' ',
        ),
      );
      return [`Agenda, ${nameIn(pack.agendas, id)}`, achieved.join(', ') || 'not achieved'];
    }),
    ...blessings.map(({ id, enemyUnits, enemyUnitsBroken = 0 }): [string, string] => [
      'Blessing',
      joined([nameIn(pack.blessings, id), enemyUnits && `${enemyUnitsBroken} of ${enemyUnits} enemy units broken`]),
    ]),
    ['Summoned', summoned.join(', ')],
    [
      'For the victor bonus',
      joined([
        ...(victorBonus.unitIds ?? []).map((unitId) => unitName(side, unitId)),
        victorBonus.die && diceInWords([victorBonus.die]),
        victorBonus.reroll && `re-roll ${diceInWords([victorBonus.reroll])}`,
        victorBonus.conditionMet && 'condition met',
      ]),
    ],
  ];
  return facts.filter(([, words]) => words !== '');
}

/** One army as it was mustered or reported. It has no frame or heading of its own. */
export function FiledSideView({ pack, side, changes }: FiledSideViewProps): ReactNode {
  const nameOf = useMemberName();
  return (
    <Stack gap="xs">
      <Text size="sm" c="dimmed">
        {joined([
          side.detachment,
          side.role && (side.role === 'attacker' ? 'Attacker' : 'Defender'),
          count(side.points, 'point'),
          count(side.crusadePoints, 'Crusade point'),
          side.underdogGap && `Underdog by ${side.underdogGap}`,
          side.witnessedBy && `Dice witnessed by ${nameOf(side.witnessedBy)}`,
        ])}
      </Text>
      <Rows>
        {side.units.map((unit) => (
          <li key={unit.unitId}>
            <Group justify="space-between" gap={4}>
              <Text fw={500}>{unit.name}</Text>
              {changes && (
                <Gains changes={changes.filter(({ data }) => 'unitId' in data && data.unitId === unit.unitId)} />
              )}
            </Group>
            <Text size="sm" c="dimmed">
              {deedsOf(side, unit)}
            </Text>
          </li>
        ))}
      </Rows>
      {factsOf(pack, side).map(([term, words], index) => (
        <Text key={index} size="sm">
          <b>{term}:</b> {words}
        </Text>
      ))}
      {side.warnings.map((warning) => (
        <Alert key={warning} color="brass" role="note" p="xs">
          {warning}
        </Alert>
      ))}
    </Stack>
  );
}
