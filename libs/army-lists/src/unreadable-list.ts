export type UnreadableListCode =
  | 'not-an-army-list'
  | 'list-damaged'
  | 'list-ambiguous'
  | 'list-bad-cell'
  | 'list-too-large'
  | 'list-too-deep'
  | 'list-too-many-units'
  | 'list-has-doctype';

/** A file that cannot be read. The message is one sentence, meant for the player. */
export class UnreadableList extends Error {
  override readonly name = 'UnreadableList';

  constructor(
    readonly code: UnreadableListCode,
    message: string,
  ) {
    super(message);
  }
}

const ACCEPTED =
  'BattleScribe .ros and .rosz, New Recruit .json and .rosz, text from the Warhammer 40,000 app, New Recruit, ' +
  'BattleScribe, WarOrgan or ListForge, and an Order of Battle as CSV or xlsx with Unit and Points columns';

export function notAnArmyList(): UnreadableList {
  return new UnreadableList('not-an-army-list', `This is not an army list; Warledger reads ${ACCEPTED}.`);
}

export function damaged(cause: string): UnreadableList {
  return new UnreadableList('list-damaged', `This file is damaged (${cause}); export it again.`);
}
