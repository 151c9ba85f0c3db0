import { publicData, publicType, schemaId, type CloudEvent } from '@warledger/contracts';
import { commitId } from '@warledger/ledger';
import type { Chronicled } from '../order/history';
import { actingMember } from '../timeline/entries';

const SEQUENCE_DIGITS = 12;

/** The event with all that its own commit says. `PublicFeed` adds the summary. */
export function cloudEventOf({ id, number, type, version, data, commit }: Chronicled): CloudEvent {
  return {
    specversion: '1.0',
    id,
    source: `/leagues/${commit.league}`,
    type: publicType(type, version),
    subject: commit.stream,
    time: commit.at,
    datacontenttype: 'application/json',
    dataschema: schemaId(type, version),
    number,
    sequence: String(number).padStart(SEQUENCE_DIGITS, '0'),
    correlationid: commitId(commit.correlation),
    causationid: commit.cause ? commitId(commit.cause) : undefined,
    actor: actingMember(commit),
    appid: commit.actor.app?.id,
    appname: commit.actor.app?.name,
    data: publicData(type, data),
  };
}
