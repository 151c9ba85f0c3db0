import { Fieldset, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import {
  choicesOf,
  describeSizes,
  sizesForCopy,
  type Datasheet,
  type Loadout,
  type LoadoutChoice,
} from '@warledger/rules';
import type { ReactNode } from 'react';

const MOST_OF_ONE_CHOICE = 50;

interface LoadoutProps {
  readonly datasheet: Datasheet;
  readonly loadout: Loadout;
  readonly onChange: (loadout: Loadout) => void;
}

const priced = ({ name, points }: { name: string; points: number }): string =>
  points > 0 ? `${name} (+${points})` : name;

export function LoadoutFields({ datasheet, loadout, onChange }: LoadoutProps): ReactNode {
  const { models, choices = [] } = loadout;
  const sizes = sizesForCopy(datasheet);
  const counts = sizes.flatMap(({ minModels, maxModels }) =>
    Array.from({ length: maxModels - minModels + 1 }, (_, index) => String(minModels + index)),
  );
  const fitting = sizes.filter(({ minModels, maxModels }) => minModels <= models && models <= maxModels);
  const ofEachModel = datasheet.options.filter(({ per }) => per === 'model');
  const ofUnit = datasheet.options
    .filter(({ per }) => per === 'unit')
    .flatMap((option) => choicesOf(datasheet, option).map((choice) => ({ option: option.name, choice })));
  const swap = (old: LoadoutChoice | undefined, next: LoadoutChoice | undefined): void =>
    onChange({ ...loadout, choices: [...choices.filter((each) => each !== old), ...(next ? [next] : [])] });
  const resize = (to: number): void =>
    onChange({ models: to, choices: choices.filter(({ model = 1 }) => model <= to) });
  return (
    <>
      <NativeSelect
        label="Models"
        description={`It can have ${describeSizes(sizes)}.`}
        data={[...new Set(counts)]}
        value={String(models)}
        onChange={(event) => resize(Number(event.currentTarget.value))}
      />
      {fitting.length > 1 && (
        <NativeSelect
          label="Make-up"
          data={fitting.map(({ label = '', points }) => ({ value: label, label: `${label || 'Usual'} (${points})` }))}
          value={loadout.size ?? fitting[0]?.label ?? ''}
          onChange={(event) => onChange({ ...loadout, size: event.currentTarget.value || undefined })}
        />
      )}
      {ofUnit.length > 0 && (
        <Fieldset legend="Priced options">
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            {ofUnit.map(({ option, choice }) => {
              const taken = choices.find((each) => each.option === option && each.choice === choice.name);
              return (
                <TextInput
                  key={`${option}/${choice.name}`}
                  type="number"
                  min={0}
                  label={priced(choice)}
                  placeholder="0"
                  value={taken?.count ?? ''}
                  onChange={(event) => {
                    const count = Math.min(Math.floor(Number(event.currentTarget.value)), MOST_OF_ONE_CHOICE);
                    swap(taken, count > 0 ? { option, choice: choice.name, count } : undefined);
                  }}
                />
              );
            })}
          </SimpleGrid>
        </Fieldset>
      )}
      {Array.from({ length: ofEachModel.length > 0 ? models : 0 }, (_, index) => index + 1).map((model) => (
        <Fieldset key={model} legend={`Model ${model}`}>
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            {ofEachModel.map((option) => {
              const taken = choices.find((each) => each.option === option.name && each.model === model);
              const offered = choicesOf(datasheet, option).map((each) => ({ value: each.name, label: priced(each) }));
              return (
                <NativeSelect
                  key={option.name}
                  label={option.name}
                  data={[{ value: '', label: option.replaces ? `Keep ${option.replaces}` : 'None' }, ...offered]}
                  value={taken?.choice ?? ''}
                  onChange={({ currentTarget: { value: choice } }) =>
                    swap(taken, choice ? { option: option.name, choice, model } : undefined)
                  }
                />
              );
            })}
          </SimpleGrid>
        </Fieldset>
      ))}
    </>
  );
}
