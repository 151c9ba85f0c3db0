import type { ListFormat } from '../army-list';
import type { Line } from './lines';

/** Names the builder that wrote a list. One grammar reads them all, so few decisions rest on this. */
export function dialectOf(lines: Line[]): ListFormat {
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));

  if (has(/^(?:Export. avec|Force de Frappe|Personnages$|Autres Fiches|Seigneur de Guerre$)/i)) return 'gw-app-text-fr';
  if (has(/^Exported with App/i)) return 'gw-app-text';
  if (has(/^# \+\+ |^## .*\d ?pts/)) return 'newrecruit-text-nr';
  if (has(/^\+\+ .*\+\+$|^Created with BattleScribe/)) return 'battlescribe-text';
  if (has(/^Created with WarOrgan|^Battle Size: .*point limit|\[[\d,]+ points\]$/)) return 'warorgan-text';
  if (has(/\d ?pts\):/)) return 'newrecruit-text-wtc-compact';
  if (has(/^\d+ with |^Char\d+: /)) return 'newrecruit-text-wtc';
  if (has(/^(?:\+ ?)?FACTION KEYWORD:|^Created with newrecruit/i)) return 'newrecruit-text-gw';
  if (has(/\d pts\)$/) && has(/^(?:Epic Hero|Character|Battleline|Infantry|Vehicle|Monster):$/))
    return 'listforge-text';
  if (has(/^(?:CHARACTERS?|BATTLELINE|OTHER DATASHEETS|Attached Units)$|^(?:Strike Force|Incursion|Onslaught) \(/i)) {
    return 'gw-app-text';
  }
  return 'plain-text';
}
