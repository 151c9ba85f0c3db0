import type { Circumstances } from './circumstances';
import { isMonsterOrVehicle } from './defence';
import type { AttackRules } from './packs/pack';

/** Why the weapon cannot make these attacks, as the end of a sentence that begins with its name. */
export function whyBarred(rules: AttackRules, given: Circumstances): string | undefined {
  const { abilities, weapon, attack, defence } = given;
  if (!weapon.skill && !abilities.torrent) return 'needs its skill, the roll that hits, unless it has Torrent';
  if (abilities.cleave && !rules.cleave) return 'has Cleave, which this edition does not';
  if (abilities.oneShot && given.is('alreadyFired')) return 'is One Shot, and has been used';
  if (!given.ranged) return given.is('overwatch') ? 'is a melee weapon, so it cannot fire Overwatch' : undefined;

  const [engaged, targetEngaged] = [given.is('engaged'), given.is('targetEngaged')];
  if (given.is('advanced') && !abilities.assault) return 'cannot shoot after an Advance without Assault';
  if (engaged && given.is('overwatch')) return 'cannot fire Overwatch while engaged';
  if (engaged && !given.pistol && !given.is('shootsWhileEngaged') && !isMonsterOrVehicle(attack.attacker?.keywords)) {
    return 'cannot shoot while engaged: that takes a Pistol, or a Monster or Vehicle';
  }
  if (targetEngaged && !engaged && !isMonsterOrVehicle(defence.keywords)) {
    return 'cannot shoot at an engaged unit that is not a Monster or Vehicle';
  }
  if (abilities.blast && targetEngaged) {
    return 'has Blast, so it cannot shoot at an engaged unit';
  }
  if (attack.target.loneOperative && given.is('beyondTwelve')) return 'cannot shoot a Lone Operative from beyond 12"';
  if (given.is('indirect') && !given.indirect && rules.indirectIsUnseen) {
    return 'cannot shoot at an unseen unit without Indirect Fire';
  }
  if (!given.indirect) return undefined;
  if (abilities.torrent) return 'has Torrent, so it cannot shoot indirectly';
  if (given.is('overwatch')) return 'needs a visible target to fire Overwatch';
  const hindered = engaged || given.is('advanced');
  return hindered && !rules.indirectIsUnseen ? 'cannot shoot indirectly while engaged or after an Advance' : undefined;
}
