import { Type, type Static, type TObject, type TProperties } from '@sinclair/typebox';
import { event, id, type EventContract, type Names } from '../event';

const context = {
  forceId: id('the force'),
  battleId: Type.Optional(id('the battle that caused it')),
  rulingId: Type.Optional(id('the ruling that caused it')),
};

export type InContext<Fields extends TProperties> = TObject<typeof context & Fields>;

/** An event of a force's stream. Each names its force, and the battle or ruling behind it where there is one. */
export function forceEvent<Fields extends TProperties>(
  description: string,
  fields: Fields,
  tell: (data: Static<InContext<Fields>>, names: Names) => string,
): EventContract<InContext<Fields>> {
  return event<typeof context & Fields>(description, { ...context, ...fields }, tell);
}
