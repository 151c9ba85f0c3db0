import type { Static } from '@sinclair/typebox';
import { exact, flag, label, listOf, whole } from '../../crusade/schema';
import { formulasIn, Measure, type Formula } from './measure';
import { id, Keywords, maybe, MOST_ROUNDS, Rounds, sentence, Timing } from './parts';

export const Cap = whole('The most that can be scored.', 1, 10_000);

export const Rule = exact(
  {
    text: sentence('What scores, as the scorecard shows it.'),
    when: listOf(Timing, 'When it scores.', 5),
    rounds: maybe(Rounds),
    only: maybe(
      exact(
        { fact: id('The fact.'), is: maybe(id('The option.')), not: flag('The other way round.') },
        'It applies, and asks its questions, only after this answer.',
      ),
    ),
    if: maybe(Measure),
    count: maybe(Measure),
    points: maybe(whole('Points for each count. Below 0, a loss.', -100, 100)),
    byRound: maybe(listOf(whole('Points.', 0, 100), 'Points for each count, by round.', MOST_ROUNDS)),
    table: maybe(
      listOf(
        exact({ from: whole('The least count.', 1, 1000), points: whole('Points.', 0, 100) }, 'A row.'),
        'Points by count, in rising order.',
        20,
      ),
    ),
    max: maybe(Cap),
    maxPerBattle: maybe(Cap),
    maxPerCard: maybe(Cap),
  },
  'One way to score. If `if` is met, `count` (or 1) is paid by `points`, `byRound` or `table`.',
);
export type Rule = Static<typeof Rule>;

const scoring = {
  id: id('Its id.'),
  name: label('Its name.'),
  summary: maybe(sentence('What its rules do not already say.')),
  unconfirmed: maybe(sentence('What no source confirms.')),
  rules: listOf(Rule, 'How it scores.', 12),
  caps: maybe(exact({ turn: maybe(Cap), round: maybe(Cap), battle: maybe(Cap) }, 'Its own caps.')),
  deductions: maybe(listOf(Rule, 'Taken off at the end, after the caps, and never below 0.', 4)),
  asks: maybe(listOf(id('A fact.'), 'Facts that it needs besides those that its rules read.', 6)),
};

export const Objective = exact(scoring, 'An objective.');
export type Objective = Static<typeof Objective>;

export const Secondary = exact(
  {
    ...scoring,
    category: maybe(label('Its category.')),
    faction: maybe(id('The faction or sub-faction that may pick it.')),
    armyLacks: maybe(Keywords),
    enemyHas: maybe(Keywords),
  },
  'A secondary objective.',
);
export type Secondary = Static<typeof Secondary>;

export const rulesOf = ({ rules, deductions = [] }: Objective): Rule[] => [...rules, ...deductions];

export const formulasOf = (rule: Rule): Formula[] => [rule.if, rule.count].flatMap(formulasIn);
