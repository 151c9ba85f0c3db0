import { Progress, Stack, Text } from '@mantine/core';
import { findEntry, findNamed, honoursHeld } from '@warledger/rules';
import { Fragment, type ReactNode } from 'react';
import { count } from '../../ui/words';
import { CardFigure, Figures } from '../figures';
import { useForce, type Card } from '../force';
import classes from './card.module.css';
import { describeHonour, type Described } from './honour-words';

export function sheetLine({ datasheet, models }: Card): string {
  return `${datasheet} · ${count(models, 'model')}`;
}

/** All that a Crusade card holds below its name, on screen and on paper. */
export function CardFace({ card }: { card: Card }): ReactNode {
  const { tallies } = card;
  const figures = (
    [
      ['XP', 'xp', card.xp],
      ['Crusade points', 'crusadePoints', card.crusadePoints],
      ['Points', 'points', card.points],
      ['Battles', 'battles', tallies.battles],
      ['Survived', 'survived', tallies.survived],
      ['Kills', 'kills', tallies.kills],
      ['Agendas', 'agendas', tallies.agendas],
    ] as const
  ).map(
    ([label, figure, value]) =>
      [
        label,
        <CardFigure key={figure} card={card} label={label} of={(history) => history[figure]}>
          {value}
        </CardFigure>,
      ] as const,
  );
  const counters = card.counters.map(
    ({ id, name, value }) =>
      [
        name,
        <CardFigure key={id} card={card} label={name} of={(history) => history.counters.find((each) => each.id === id)}>
          {value}
        </CardFigure>,
      ] as const,
  );
  return (
    <Stack gap="sm">
      <Figures>{[...figures, ...counters]}</Figures>
      {card.gainsNoExperience ? (
        <Text size="sm" c="dimmed">
          {card.gainsNoExperience}.
        </Text>
      ) : (
        <XpTrack card={card} />
      )}
      <Facts card={card} />
    </Stack>
  );
}

function XpTrack({ card: { xp, rank, nextRankAt, xpCap } }: { card: Card }): ReactNode {
  const { ranks } = useForce().pack;
  const next = ranks.find(({ minXp }) => minXp === nextRankAt);
  const ahead = next ? `${next.minXp - xp} XP to ${next.name}` : xpCap !== undefined && `XP stops at ${xpCap}`;
  return (
    <>
      <Text size="sm">
        <b>{rank}</b>
        {ahead && ` · ${ahead}`}
      </Text>
      <ol className={classes.track} aria-label="Ranks">
        {ranks.map(({ name, minXp }, index) => {
          const end = ranks[index + 1]?.minXp;
          const share =
            end === undefined ? Number(xp >= minXp) : Math.min(1, Math.max(0, (xp - minXp) / (end - minXp)));
          return (
            <li key={name} aria-current={name === rank ? 'step' : undefined}>
              <Progress aria-hidden value={100 * share} mb={4} />
              {name}
              <br />
              {minXp} XP
            </li>
          );
        })}
      </ol>
    </>
  );
}

function entries(described: readonly Described[]): ReactNode {
  if (described.length === 0) return 'None';
  return described.map(({ name, kind, summary }, index) => (
    <Text key={index} inherit>
      <b>{name}</b>
      {kind && (
        <Text span inherit c="dimmed">
          {' '}
          · {kind}
        </Text>
      )}
      {summary && (
        <>
          <br />
          {summary}
        </>
      )}
    </Text>
  ));
}

function Facts({ card }: { card: Card }): ReactNode {
  const { pack } = useForce();
  const { veteran, tallies } = card;
  const learns = !card.gainsNoExperience;
  const keywords = [
    ...card.keywords,
    ...card.selectableKeywords,
    ...card.grantedKeywords,
    ...(veteran ? [veteran.keyword] : []),
    ...card.factionKeywords,
  ];
  const facts: [string, ReactNode][] = [
    [
      `Honours, ${honoursHeld(card).length} of ${card.honourLimit}`,
      learns && entries(card.honours.map((honour) => describeHonour(pack, honour))),
    ],
    ['Battle Scars', learns && entries(card.scars.map((name) => findNamed(pack.scars, name) ?? { name }))],
    [
      'Veteran path',
      veteran && (
        <>
          {findEntry(pack.veteranPaths, veteran.path)?.name ?? veteran.keyword} ·{' '}
          <CardFigure card={card} label="Veteran tally" of={(history) => history.veteranTally}>
            {veteran.tally}
          </CardFigure>{' '}
          of {pack.veterans.marksPerHonour} marks
        </>
      ),
    ],
    ['Enhancement', card.enhancement],
    ['Upgrades', card.upgrades.join(', ')],
    [
      'Kills',
      tallies.rangedKills + tallies.meleeKills > 0 && `${tallies.rangedKills} at range, ${tallies.meleeKills} in melee`,
    ],
    ['Models', card.composition?.map((group) => `${group.count} × ${group.name}`).join(', ')],
    ['Weapons', card.weapons.join(', ')],
    ['Wargear', card.wargear.join(', ')],
    ['Selected rules', card.selectedRules?.join(', ')],
    ['Keywords', keywords.join(', ').toUpperCase()],
    ['Split unit', card.splitGroup],
    ['Badges', card.badges.join(', ')],
  ];
  return (
    <dl className={classes.facts}>
      {facts
        .filter(([, fact]) => Boolean(fact))
        .map(([label, fact]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{fact}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
