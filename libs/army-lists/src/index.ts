export { ArmyList, CrusadeRecord, ListFormat, ListHonour, ListUnit, ListWarning, ModelGroup } from './army-list';
export { checkFileSize, LIST_LIMITS } from './limits';
export { readArmyList } from './read-army-list';
export { UnreadableList, type UnreadableListCode } from './unreadable-list';
