export * from './elo';
export { winRecord, sidesWithStanding, worthOf, type RatedGame, type TableScore, type TableSide } from './entrant';
export * from './records';
export * from './score';
export * from './table';
export * from './tie-breaks';
