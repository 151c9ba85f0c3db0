import type { Credit } from '@warledger/rules/campaign';
import type { Campaign, FoughtBattle } from './campaign';
import type { Naming } from './campaigns';
import type { CampaignLine } from './views';

export const FIGURES = ['strategicPoints', 'campaignPoints', 'wins', 'sites'] as const;
export type Figure = (typeof FIGURES)[number];

type Reason = Pick<CampaignLine, 'amount' | 'rule' | 'subject'>;

/** What comes from no battle comes from the map, by a site's first holder. */
function lineFor({ plan }: Campaign, battle: FoughtBattle | undefined, reason: Reason): CampaignLine[] {
  const source = battle?.source ?? plan.edits.map;
  if (!source || reason.amount === 0) return [];
  const { eventId, actor, at } = source;
  return [{ ...reason, battleId: battle?.battleId, eventId, actor: { memberId: actor.memberId }, at }];
}

function ruleFor({ battle, side, wins }: Credit<FoughtBattle>, figure: Figure): string {
  if (!battle || !side) return "Held at the phase's end";
  if (figure === 'wins') return wins < 1 ? 'A share of a win' : 'A win';
  const { size, halfValue } = battle.score;
  return `${size} ${side.outcome}${halfValue ? ', at half value' : ''}${battle.movedTo ? ', moved to this phase' : ''}`;
}

/** The lines give the battles as they now stand, each pointing to the event that last scored it. */
export function explain(
  campaign: Campaign,
  contenderId: string,
  { figure, phase }: { figure: Figure; phase?: number },
  nameOf: Naming,
): CampaignLine[] {
  const { outcome } = campaign;
  if (figure === 'sites') {
    return campaign.sites.flatMap(({ siteId, name: subject }) => {
      const { holderId, takenIn } = outcome.holdings.get(siteId) ?? {};
      const rule = takenIn ? 'Taken in battle' : 'Held from the start';
      return holderId === contenderId ? lineFor(campaign, takenIn, { amount: 1, rule, subject }) : [];
    });
  }
  return outcome.phases.flatMap(({ scores, end, leaderId }, index) => {
    if (phase !== undefined && phase !== index + 1) return [];
    const credits = scores.get(contenderId)?.credits ?? [];
    if (figure !== 'strategicPoints') {
      return credits.flatMap((credit) => {
        const subject = credit.site?.name ?? nameOf(credit.side?.forceId)?.name;
        return lineFor(campaign, credit.battle, { amount: credit[figure], rule: ruleFor(credit, figure), subject });
      });
    }
    const { name: subject, strategicPoints: amount = 0 } = campaign.phases[index] ?? {};
    const lastBattle = credits.findLast(({ side }) => side)?.battle ?? credits.at(-1)?.battle;
    return end && leaderId === contenderId
      ? lineFor(campaign, lastBattle, { amount, rule: 'Won the phase', subject })
      : [];
  });
}
