import type { EventData, EventType } from '@warledger/contracts';

/** Each event's data, by its name. The package's copy of this type is generated from the public schemas. */
export type EventsByName = { [Name in EventType]: EventData<Name> };
