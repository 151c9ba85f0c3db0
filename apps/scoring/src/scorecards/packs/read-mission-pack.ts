import { checkedYaml, type YamlKind } from '@warledger/platform';
import { checkMissionPack, PACK_LIMITS, type MissionPack } from '@warledger/rules/matched-play';

/** A commit holds the pack twice, in its input and its event. */
const MISSION_PACK: YamlKind = {
  name: 'A mission pack',
  code: 'invalid-mission-pack',
  whenEmpty: 'The file is empty. Start from the example pack.',
  limits: { fileBytes: 512 * 1024, dataBytes: 200 * 1024, tokens: 200_000, depth: PACK_LIMITS.depth, aliases: 500 },
};

/** An organiser's YAML or JSON. A problem gives the field and line of each fault. */
export function readMissionPack(bytes: Buffer = Buffer.alloc(0)): MissionPack {
  return checkedYaml<{ pack: MissionPack }>(MISSION_PACK, bytes, checkMissionPack).pack;
}
