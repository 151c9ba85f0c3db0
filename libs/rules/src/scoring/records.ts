import { winRecord, type RatedGame } from './entrant';

/** How some forces fared in the games that they played. */
export interface Form {
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly vp: number;
  readonly vpAgainst: number;
  /** From 0 to 1, with a draw as half a win. */
  readonly winRate: number;
}

function withRate(form: Omit<Form, 'winRate'>): Form {
  return { ...form, winRate: form.played === 0 ? 0 : winRecord(form) / form.played };
}

/** A bye or a forfeit says nothing of how an army plays, so it is left out. */
export function formOf(games: readonly RatedGame[]): Form {
  const form = { played: 0, wins: 0, draws: 0, losses: 0, vp: 0, vpAgainst: 0 };
  for (const { score, side } of games) {
    if (score.walkover) continue;
    form.played++;
    form[({ win: 'wins', draw: 'draws', loss: 'losses' } as const)[side.outcome]]++;
    form.vp += side.vp;
    form.vpAgainst += side.vpAgainst;
  }
  return withRate(form);
}

export function jointForm(forms: readonly Form[]): Form {
  const sum = (figure: keyof Form): number => forms.reduce((total, form) => total + form[figure], 0);
  return withRate({
    played: sum('played'),
    wins: sum('wins'),
    draws: sum('draws'),
    losses: sum('losses'),
    vp: sum('vp'),
    vpAgainst: sum('vpAgainst'),
  });
}
