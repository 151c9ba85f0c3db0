import { destination, pino, stdSerializers, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { readSettings, Logging } from '../settings';

const PASSWORD_IN_ADDRESS = /(:\/\/[^\s:/@"]{0,256}:)[^\s/"]{1,1024}@/g;
const DUPLICATE_KEY = /dup key: .*/g;

/** Errors carry whole documents, requests and topologies. Only what names the fault is kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { type, message, stack, code } = stdSerializers.err(error) as Record<string, unknown>;
  const plain = (text: unknown): string => String(text).replace(DUPLICATE_KEY, 'dup key');
  return { type, code, message: plain(message), stack: plain(stack) };
}

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function createLogger(level: string = 'warn', stream: DestinationStream = destination(2)): Logger {
  return pino(
    {
      level: readSettings(Logging, process.env).WARLEDGER_LOG_LEVEL ?? level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => line.replace(PASSWORD_IN_ADDRESS, '$1***@') },
    },
    stream,
  );
}
