import type { Objective, Rule } from '@warledger/rules/matched-play';

function payOf({ points, count, table, max }: Rule): string {
  const most = max === undefined ? '' : `, up to ${max}`;
  if (table) return `: ${table.map((row) => `${row.points} VP for ${row.from}`).join(', ')}`;
  return points === undefined ? '' : `: ${points} VP${count === undefined ? '' : ' each'}${most}`;
}

/** How an objective scores, in a few sentences. */
export function summaryOf({ summary, rules, deductions = [] }: Objective): string {
  const scored = rules.map((rule) => `${rule.text}${payOf(rule)}.`);
  const lost = deductions.map((rule) => `Deducted: ${rule.text}${payOf(rule)}.`);
  return [...scored, ...lost, summary].filter(Boolean).join(' ');
}
