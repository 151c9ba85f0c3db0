import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { Type } from '@sinclair/typebox';
import { messageOf, type KafkaSecurity } from '@warledger/ledger';
import { readSettings } from '../settings';

const text = Type.Optional(Type.String());

const Security = Type.Object({
  KAFKA_TLS: Type.Optional(Type.Boolean({ expected: 'true or false' })),
  KAFKA_TLS_CA_FILE: text,
  KAFKA_TLS_CERT_FILE: text,
  KAFKA_TLS_KEY_FILE: text,
  KAFKA_SASL_MECHANISM: Type.Optional(
    Type.String({
      pattern: '^(SCRAM-SHA-512|SCRAM-SHA-256|PLAIN)$',
      expected: 'SCRAM-SHA-512, SCRAM-SHA-256 or PLAIN',
    }),
  ),
  KAFKA_SASL_USERNAME: text,
  KAFKA_SASL_PASSWORD: text,
});

/** Half a setting is refused, for it would otherwise connect with less protection than was meant. */
export function readKafkaSecurity(variables: NodeJS.ProcessEnv): KafkaSecurity {
  const KAFKA_SASL_MECHANISM = variables.KAFKA_SASL_MECHANISM?.toUpperCase();
  const given = readSettings(Security, { ...variables, KAFKA_SASL_MECHANISM });
  const needs = (name: keyof typeof given, needed: keyof typeof given): void => {
    if (given[name] && !given[needed]) throw new Error(`${name} needs ${needed} too.`);
  };
  needs('KAFKA_TLS_CA_FILE', 'KAFKA_TLS');
  needs('KAFKA_TLS_CERT_FILE', 'KAFKA_TLS');
  needs('KAFKA_TLS_CERT_FILE', 'KAFKA_TLS_KEY_FILE');
  needs('KAFKA_TLS_KEY_FILE', 'KAFKA_TLS_CERT_FILE');
  needs('KAFKA_SASL_MECHANISM', 'KAFKA_SASL_USERNAME');
  needs('KAFKA_SASL_USERNAME', 'KAFKA_SASL_PASSWORD');
  needs('KAFKA_SASL_PASSWORD', 'KAFKA_SASL_USERNAME');

  const { KAFKA_SASL_USERNAME: username, KAFKA_SASL_PASSWORD: password } = given;
  const mechanism = (given.KAFKA_SASL_MECHANISM ?? 'SCRAM-SHA-512').toLowerCase() as 'plain';
  const pem = (name: `KAFKA_TLS_${'CA' | 'CERT' | 'KEY'}_FILE`): string | undefined => readPem(name, given[name]);
  const ssl = { ca: pem('KAFKA_TLS_CA_FILE'), cert: pem('KAFKA_TLS_CERT_FILE'), key: pem('KAFKA_TLS_KEY_FILE') };
  try {
    createSecureContext(ssl);
  } catch (cause) {
    throw new Error(`KAFKA_TLS_CERT_FILE and KAFKA_TLS_KEY_FILE cannot be used: ${messageOf(cause)}`, { cause });
  }
  return {
    ...(given.KAFKA_TLS && { ssl }),
    ...(username && password && { sasl: { mechanism, username, password } }),
  };
}

function readPem(name: string, file: string | undefined): string | undefined {
  if (file === undefined) return undefined;
  try {
    const pem = readFileSync(file, 'utf8');
    if (!pem.includes('-----BEGIN ')) throw new Error(`${file} is not a PEM file`);
    return pem;
  } catch (cause) {
    throw new Error(`${name} cannot be read: ${messageOf(cause)}`, { cause });
  }
}
