import { Type, type Static } from '@sinclair/typebox';
import { time } from '../event';

export const CloudEvent = Type.Object(
  {
    specversion: Type.Literal('1.0'),
    id: Type.String({ description: 'Unique within the league, such as `roster.12.0`.' }),
    source: Type.String({ description: "`/leagues/` and the league's id." }),
    type: Type.String({ description: 'Its name and version, such as `warledger.BattleConfirmed.v1`.' }),
    subject: Type.String({ description: 'The stream that it belongs to, such as `battle/battle_…`.' }),
    time: time('When it was recorded.'),
    datacontenttype: Type.Literal('application/json'),
    dataschema: Type.String({
      description: 'The `$id` of the JSON Schema of `data`, which is at `/api/schemas/{type}`.',
    }),
    number: Type.Integer({ description: "Its place in the league's order, with no gaps. It is the cursor." }),
    sequence: Type.String({ description: 'The same number, padded so that it sorts as text.' }),
    correlationid: Type.String({ description: 'The commit that began its chain of causes.' }),
    causationid: Type.Optional(Type.String({ description: 'The commit that it answers. A command has none.' })),
    actor: Type.Optional(Type.String({ description: 'The member who set it going, if one did.' })),
    appid: Type.Optional(Type.String({ description: 'The app that acted for that member, if one did.' })),
    appname: Type.Optional(Type.String({ description: "That app's name." })),
    summary: Type.Optional(
      Type.String({ description: 'What happened, with the names of the time. It is for people: do not parse it.' }),
    ),
    data: Type.Record(Type.String(), Type.Unknown()),
  },
  { title: 'CloudEvent', description: 'An event in the structured form of CloudEvents 1.0.' },
);
export type CloudEvent = Static<typeof CloudEvent>;

export const publicType = (name: string, version: number): string => `warledger.${name}.v${version}`;

/** It names no host, so that an event reads the same wherever its league moves. */
export const schemaId = (name: string, version: number): string => `urn:warledger:schema:${name}.v${version}`;
