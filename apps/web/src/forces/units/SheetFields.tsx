import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Card } from '../force';
import { keywordsIn, linesIn } from '../typed-lists';

/** What a datasheet decides about a unit, as it is typed. */
export type TypedSheet = Readonly<
  Record<'datasheet' | 'points' | 'models' | 'keywords' | 'weapons' | 'wargear', string>
>;

export const BLANK_SHEET: TypedSheet = {
  datasheet: '',
  points: '',
  models: '1',
  keywords: '',
  weapons: '',
  wargear: '',
};

export function typedSheet({ datasheet, points, models, keywords, weapons, wargear }: Card): TypedSheet {
  return {
    datasheet,
    points: String(points),
    models: String(models),
    keywords: keywords.join(', '),
    weapons: weapons.join('\n'),
    wargear: wargear.join('\n'),
  };
}

export function readSheet({
  datasheet,
  points,
  models,
  keywords,
  weapons,
  wargear,
}: TypedSheet): Pick<Card, keyof TypedSheet> {
  return {
    datasheet,
    points: Number(points),
    models: Number(models),
    keywords: keywordsIn(keywords),
    weapons: linesIn(weapons),
    wargear: linesIn(wargear),
  };
}

export function SheetFields({
  sheet,
  onChange,
}: {
  sheet: TypedSheet;
  onChange: (sheet: TypedSheet) => void;
}): ReactNode {
  const field = (
    name: keyof TypedSheet,
  ): { value: string; onChange: (event: { currentTarget: { value: string } }) => void } => ({
    value: sheet[name],
    onChange: (event) => onChange({ ...sheet, [name]: event.currentTarget.value }),
  });
  return (
    <>
      <TextInput label="Datasheet" required data-autofocus {...field('datasheet')} />
      <SimpleGrid cols={2} spacing="sm">
        <TextInput label="Points" type="number" min={0} required {...field('points')} />
        <TextInput label="Models" type="number" min={1} required {...field('models')} />
      </SimpleGrid>
      <TextInput
        label="Keywords"
        description="With commas between, such as Character, Infantry."
        {...field('keywords')}
      />
      <SimpleGrid cols={2} spacing="sm">
        <Textarea label="Weapons" description="One on each line." rows={3} {...field('weapons')} />
        <Textarea label="Other wargear" description="One on each line." rows={3} {...field('wargear')} />
      </SimpleGrid>
    </>
  );
}
