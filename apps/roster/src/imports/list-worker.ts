import { readArmyList, UnreadableList, type ArmyList } from '@warledger/army-lists';

/** An error loses its class and code between threads, so an unreadable list comes back as a value. */
export type Reading = { list: ArmyList } | { code: string; detail: string };

export default async function read(file: Uint8Array): Promise<Reading> {
  try {
    return { list: await readArmyList(file) };
  } catch (error) {
    if (error instanceof UnreadableList) return { code: error.code, detail: error.message };
    throw error;
  }
}
