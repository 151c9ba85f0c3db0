import { sha256 } from '@warledger/ledger';
import { fileSide, findMission, isRefused, refuse, rollMission, underdogGap } from '@warledger/rules';
import type { CrusadePack, Die, MissionRule, Refused } from '@warledger/rules';
import { overtaken, type Inputs, type OpenedPick } from '../battle/inputs';
import { checkPreparing, hasRolled } from '../battle/progress';
import { evolve, sideOf, type Battle, type Decision, type Happening, type Side } from '../battle/state';
import { pointsAgainst } from '../battle/teams';

/** How far a team's Crusade points fall short of the strongest enemy's, once every force has mustered. */
export function gapOf(battle: Battle, side: Side): number | undefined {
  const against = pointsAgainst(battle, side, ({ army }) => army);
  return side.army && against !== undefined ? underdogGap(side.army.crusadePoints, against) : undefined;
}

function checkSealed(battle: Battle): Refused | undefined {
  const revealed = battle.sides.some(({ picks }) => picks?.agendas);
  return revealed ? refuse('revealed-conflict', 'The Agendas are revealed, so the armies and picks stand.') : undefined;
}

function checkRemuster(battle: Battle, side: Side): Refused | undefined {
  const settled = (why: string): Refused => refuse('mustered-conflict', `The army stands as mustered, because ${why}.`);
  if (hasRolled(side)) return settled('dice were rolled for it');
  if (!side.army) return undefined;
  if (side.live) return settled('the battle is being played');
  const blessed = battle.sides.some((other) => other !== side && other.picks?.blessings.length);
  return blessed ? settled('another force has picked Blessings by its Crusade points') : undefined;
}

export function musterArmy(pack: CrusadePack, battle: Battle, input: Inputs['MusterArmy']): Decision {
  const { forceId, force, report } = input;
  const army =
    checkPreparing(battle) ??
    checkSealed(battle) ??
    checkRemuster(battle, sideOf(battle, forceId)) ??
    fileSide(pack, { size: battle.size }, force, report);
  return isRefused(army) ? army : [{ type: 'ArmyMustered', data: { battleId: battle.battleId, forceId, army } }];
}

/** Reveals those of these sides' picks that are sealed. Gives nothing unless `opened` holds exactly them. */
export function reveal(battle: Battle, sides: readonly Side[], opened: readonly OpenedPick[]): Happening[] | undefined {
  const sealed = sides.filter(({ picks }) => picks && !picks.agendas);
  const fits = ({ forceId, picks }: Side): boolean =>
    opened.some(
      (pick) => pick.forceId === forceId && sha256(pick.salt + JSON.stringify(pick.agendas)) === picks?.digest,
    );
  if (sealed.length !== opened.length || !sealed.every(fits)) return undefined;
  return opened.map((pick) => ({ type: 'AgendasRevealed', data: { battleId: battle.battleId, ...pick } }));
}

/** The picks themselves are checked before they are sealed, because no input may carry a secret. */
export function sealAgendas(battle: Battle, input: Inputs['SealAgendas']): Decision {
  const { forceId, blessings, pickDigest, opened } = input;
  const fault = checkPreparing(battle) ?? checkSealed(battle);
  if (fault) return fault;
  if (hasRolled(sideOf(battle, forceId))) {
    return refuse('rolled-conflict', 'Dice were rolled for this side, so it is too late to pick Agendas.');
  }
  const sealed: Happening = {
    type: 'AgendasSealed',
    data: { battleId: battle.battleId, forceId, blessings, pickDigest },
  };
  const { sides } = evolve(battle, sealed);
  const revealed = reveal(battle, sides.every(({ picks }) => picks) ? sides : [], opened);
  return revealed ? [sealed, ...revealed] : overtaken();
}

export function missionSet({ battleId }: Battle, { id, name }: MissionRule, dice?: Die[]): Happening {
  return { type: 'MissionSet', data: { battleId, mission: id, name, dice } };
}

export function checkMissionOpen(battle: Battle): Refused | undefined {
  const rolled = battle.mission && (battle.missionRolled || battle.sides.some(hasRolled));
  const settled = rolled ? refuse('mission-conflict', 'Dice have been rolled, so the mission stands.') : undefined;
  return checkPreparing(battle) ?? settled;
}

export function setMission(pack: CrusadePack, battle: Battle, { mission, dice }: Inputs['SetMission']): Decision {
  const fault = checkMissionOpen(battle);
  if (fault) return fault;
  if (mission !== undefined && !dice) {
    const agreed = findMission(pack, mission);
    return isRefused(agreed) ? agreed : [missionSet(battle, agreed)];
  }
  if (mission !== undefined || !dice) return refuse('mission-unclear', 'Give either a mission or the dice for one.');
  const roll = rollMission(pack, battle.size, dice.values());
  if (isRefused(roll)) return roll;
  if (roll.dice.length < dice.length) {
    return refuse('too-many-dice', `The mission was settled by ${roll.dice.length} of the ${dice.length} dice.`);
  }
  const typed = dice.map((value): Die => ({ value, source: 'table' }));
  return [missionSet(battle, roll.mission, typed)];
}
