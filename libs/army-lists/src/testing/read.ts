import { readArmyList } from '../read-army-list';

export const read = (file: string | Uint8Array) => readArmyList(typeof file === 'string' ? Buffer.from(file) : file);

export const refusal = (code: string, says: string) => ({
  name: 'UnreadableList',
  code,
  message: expect.stringContaining(says),
});
