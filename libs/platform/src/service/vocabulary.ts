import { TypeCompiler, type TypeCheck } from '@sinclair/typebox/compiler';
import type { TSchema } from '@sinclair/typebox';
import { EVENT_CONTRACTS, EVENT_UPCASTERS } from '@warledger/contracts';
import type { Message, Vocabulary } from '@warledger/ledger';

const compiled = new Map<string, TypeCheck<TSchema>>();

function check({ type, data }: Message): void {
  const contract = EVENT_CONTRACTS.get(type);
  if (!contract) throw new Error(`${type} has no contract`);
  const schema = compiled.get(type) ?? TypeCompiler.Compile(contract.schema);
  compiled.set(type, schema);
  const fault = schema.Check(data) ? undefined : schema.Errors(data).First();
  if (fault) throw new Error(`${type} breaks its contract at ${fault.path}: ${fault.message}`);
}

/** Every service reads and writes events by the same contracts. */
export const eventVocabulary: Vocabulary = { events: EVENT_UPCASTERS, check };
