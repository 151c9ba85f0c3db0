import type { Schemas } from '@warledger/client';

export type Ability = Schemas['AppAbility'];

export const ABILITIES: Readonly<Record<Ability, { label: string; forMember: string }>> = {
  read: { label: 'Read the league', forMember: 'see the league as you do, your sealed picks and lists included' },
  'report-battles': {
    label: 'Report battles',
    forMember: 'report, confirm and dispute your battles, and make and answer your challenges',
  },
  'manage-rosters': {
    label: 'Manage rosters',
    forMember: 'change your forces and lists, choose honours and spend your RP',
  },
};

export function abilitiesOf({ abilities }: Schemas['App']): string {
  return abilities.map((ability) => ABILITIES[ability].label).join(', ');
}
