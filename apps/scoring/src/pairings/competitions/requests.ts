import { Type } from '@sinclair/typebox';
import { CompetitionFormat, CompetitionName, CompetitionTerms, id } from '@warledger/contracts';
import { PAIRING_LIMITS, PairingSeed } from '@warledger/contracts';
import { Field, PageSize } from '@warledger/platform';
import { whole } from '@warledger/rules';

const terms = CompetitionTerms.properties;

export class CompetitionsQuery {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) season?: string;
}

export class CompetitionTableQuery {
  @Field(Type.Optional(id('the last force of the page before'))) after?: string;
  @Field(PageSize) limit?: number;
}

class OptionalTerms {
  @Field(Type.Optional(terms.size)) size?: string;
  @Field(Type.Optional(terms.walkoverVp)) walkoverVp?: number;
  @Field(Type.Optional(terms.atDeadline)) atDeadline?: CompetitionTerms['atDeadline'];
  @Field(terms.avoid) avoid?: CompetitionTerms['avoid'];
  @Field(terms.moves) moves?: number;
  @Field(terms.draws) draws?: CompetitionTerms['draws'];
  @Field(terms.reach) reach?: number;
  @Field(terms.challengesPerMonth) challengesPerMonth?: number;
  @Field(terms.challengeDays) challengeDays?: number;
}

export class CompetitionChanges extends OptionalTerms {
  @Field(Type.Optional(CompetitionName)) name?: string;
}

export class NewCompetition extends OptionalTerms {
  @Field(CompetitionName) name!: string;
  @Field(CompetitionFormat) format!: CompetitionFormat;
  @Field(Type.Optional(id('the season. The current one, unless stated'))) seasonId?: string;
  @Field(
    Type.Optional(
      Type.Array(id('a force'), {
        maxItems: PAIRING_LIMITS.entrants,
        uniqueItems: true,
        description: "The entrants, best seed first. Unless stated, the season's forces in order of standing.",
      }),
    ),
  )
  forceIds?: string[];
  @Field(Type.Optional(id('the competition, of any season, whose table gives the seeds'))) follows?: string;
  @Field(Type.Optional(whole('Knockout: how many make the cut. 8, unless stated.', 2, PAIRING_LIMITS.cut)))
  cut?: number;
  @Field(Type.Optional(whole('Pods: the most in one. 6, unless stated.', 3, PAIRING_LIMITS.podSize))) podSize?: number;
  @Field(Type.Optional(PairingSeed)) seed?: string;
}

export class LateEntrant {
  @Field(id('the force')) forceId!: string;
  @Field(Type.Optional(whole('Its pod. The lowest, unless stated.', 1))) pod?: number;
}
