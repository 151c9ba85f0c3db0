import { Type, type Static } from '@sinclair/typebox';
import { time } from '@warledger/contracts';
import { commitId } from '@warledger/ledger';
import type { Chronicled } from '../order/history';
import { actingMember } from '../timeline/entries';

const SEQUENCE_DIGITS = 12;

export const CloudEvent = Type.Object(
  {
    specversion: Type.Literal('1.0'),
    id: Type.String({ description: 'Unique within the league, such as `roster.12.0`.' }),
    source: Type.String({ description: "`/leagues/` and the league's id." }),
    type: Type.String({ description: 'Its name and version, such as `warledger.BattleConfirmed.v1`.' }),
    subject: Type.String({ description: 'The stream that it belongs to, such as `battle/battle_…`.' }),
    time: time('When it was recorded.'),
    datacontenttype: Type.Literal('application/json'),
    number: Type.Integer({ description: "Its place in the league's order, with no gaps. It is the cursor." }),
    sequence: Type.String({ description: 'The same number, padded so that it sorts as text.' }),
    correlationid: Type.String({ description: 'The commit that began its chain of causes.' }),
    causationid: Type.Optional(Type.String({ description: 'The commit that it answers. A command has none.' })),
    actor: Type.Optional(Type.String({ description: 'The member who set it going, if one did.' })),
    appid: Type.Optional(Type.String({ description: 'The app that acted for that member, if one did.' })),
    appname: Type.Optional(Type.String({ description: "That app's name." })),
    data: Type.Record(Type.String(), Type.Unknown()),
  },
  { title: 'CloudEvent', description: 'An event in the structured form of CloudEvents 1.0.' },
);
export type CloudEvent = Static<typeof CloudEvent>;

export function cloudEventOf({ id, number, type, version, data, commit }: Chronicled): CloudEvent {
  return {
    specversion: '1.0',
    id,
    source: `/leagues/${commit.league}`,
    type: `warledger.${type}.v${version}`,
    subject: commit.stream,
    time: commit.at,
    datacontenttype: 'application/json',
    number,
    sequence: String(number).padStart(SEQUENCE_DIGITS, '0'),
    correlationid: commitId(commit.correlation),
    causationid: commit.cause ? commitId(commit.cause) : undefined,
    actor: actingMember(commit),
    appid: commit.actor.app?.id,
    appname: commit.actor.app?.name,
    data: data as Record<string, unknown>,
  };
}
