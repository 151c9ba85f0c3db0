import { Stack } from '@mantine/core';
import { asFielded, cardOf, fileSide, isRefused } from '@warledger/rules';
import type { BattleFacts, Card, CrusadePack, FiledSide, SideReport } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Faults } from '../controls/Faults';
import { Agendas } from './Agendas';
import { Army } from './Army';
import { ArmyDetails } from './ArmyDetails';
import { Marks } from './Marks';
import { OutOfAction } from './OutOfAction';
import { Preview } from './Preview';
import type { Editing, PlatformDice } from './side';
import { VictorBonus } from './VictorBonus';

export interface SideEditorProps {
  readonly pack: CrusadePack;
  readonly cards: readonly Card[];
  /** `reportOf` makes one from a filed side. */
  readonly value: SideReport;
  readonly onChange: (value: SideReport) => void;
  readonly force?: { readonly name: string; readonly faction: string };
  /** Those of `frozen`, unless stated. */
  readonly battle?: BattleFacts;
  /** The side as mustered or first filed. Its units keep the honours and scars that they had then. */
  readonly frozen?: FiledSide;
  /** False hides the victor bonus. */
  readonly won?: boolean;
  /** The army was mustered before the game, and stands. */
  readonly mustered?: boolean;
  /** So do the Agendas and Blessings. */
  readonly picked?: boolean;
  /** Without it, dice can only be typed. */
  readonly dice?: PlatformDice;
  /** The cards do not hold this battle yet, so what each unit will gain can be shown. */
  readonly showsGains?: boolean;
}

/** Edits one side of a battle. It reads nothing and sends nothing. */
export function SideEditor(props: SideEditorProps): ReactNode {
  const { pack, value, frozen, won, showsGains } = props;
  const cards = asFielded(props.cards, frozen);
  const battle = props.battle ?? frozen ?? { size: pack.battleSizes.at(-1)?.id ?? '' };
  const faction = value.faction ?? cards[0]?.factionKeywords[0] ?? '';
  const force = { name: 'this force', faction, ...props.force, cards };
  const side = fileSide(pack, battle, force, value, { lenient: true, previous: frozen });
  if (isRefused(side)) return <Faults of={[side]} />;

  const army = value.units.flatMap(({ unitId }) => cardOf(force, unitId) ?? []);
  const editing: Editing = { ...props, force, battle, side, army };
  return (
    <Stack gap="md">
      <Army {...editing} />
      <ArmyDetails {...editing} />
      <OutOfAction {...editing} />
      <Marks {...editing} />
      <Agendas {...editing} />
      {(won !== false || value.victorBonus) && <VictorBonus {...editing} />}
      {showsGains && <Preview {...editing} cards={props.cards} />}
    </Stack>
  );
}
