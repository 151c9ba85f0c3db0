import { Type, type Static } from '@sinclair/typebox';
import { CardsPreview } from '../crusade-progression/views';
import { StandingsPreview } from '../scoring/standings';
import { battleEvents } from './events';

export const PreviewToken = Type.String({
  pattern: '^[0-9a-f]{64}$',
  description: 'Pins the ruling and all that its preview read. Send it with the ruling.',
  expected: 'the token from a preview of this ruling',
});

const { rulingId, reasonDigest, ...ruled } = battleEvents.RulingMade.schema.properties;

export const RulingPreview = Type.Object(
  {
    token: PreviewToken,
    ruling: Type.Object(ruled, { description: 'How the battle would stand. An amended side lists its warnings.' }),
    forces: Type.Array(CardsPreview, { description: 'What it would do to each force, with the dependants.' }),
    standings: StandingsPreview.properties.standings,
  },
  { title: 'RulingPreview', description: 'Every consequence of a ruling. Nothing was recorded.' },
);
export type RulingPreview = Static<typeof RulingPreview>;
