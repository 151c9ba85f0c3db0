import { Badge, Button, Group, Text } from '@mantine/core';
import { KindGuard, type TObject, type TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { CrusadePack, isNamedList } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Fold } from '../../battles/controls/Fold';
import { Rows } from '../../ui/Rows';
import { capitalised } from '../../ui/words';
import { Line } from '../Line';
import { fieldsOf, inWords, labelOf, valueInWords, type Fields } from './words';

export type Chapter = Exclude<keyof CrusadePack, 'id' | 'version'>;
export type Entry = Fields & { readonly name: string; readonly id?: string };

/** A chapter or, in a list, the entry at an index. The index past the last is a new entry. */
export interface Place {
  readonly chapter: Chapter;
  readonly index?: number;
}

interface RulebookProps {
  readonly pack: CrusadePack;
  /** Whatever differs from it is marked as a house rule. */
  readonly base: CrusadePack;
  readonly onEdit?: (place: Place) => void;
}

const { id, version, name, policies, ...others } = CrusadePack.properties;
const CHAPTERS = Object.entries({ policies, ...others, name }) as [Chapter, TSchema][];

const HOUSE_RULE = <Badge color="brass">House rule</Badge>;

export function Rulebook(props: RulebookProps): ReactNode {
  const { pack, base, onEdit } = props;
  return (
    <div>
      {CHAPTERS.map(([chapter, schema]) => {
        const label = labelOf(chapter);
        const title = Value.Equal(pack[chapter], base[chapter]) ? label : `${label} · house rules`;
        const adds = isNamedList(schema);
        const index = adds ? (pack[chapter] as unknown[]).length : undefined;
        return (
          <Fold key={chapter} title={title} startsOpen={chapter === 'policies'} inner>
            {adds ? (
              <Entries {...props} chapter={chapter} schema={schema.items} />
            ) : (
              <Values {...props} chapter={chapter} schema={schema} />
            )}
            {onEdit && (
              <Group>
                <Button variant="default" onClick={() => onEdit({ chapter, index })}>
                  {adds ? 'Add to' : 'Change'} {label}
                </Button>
              </Group>
            )}
          </Fold>
        );
      })}
    </div>
  );
}

type ChapterProps<Schema> = RulebookProps & { readonly chapter: Chapter; readonly schema: Schema };

function Values({ pack, base, chapter, schema }: ChapterProps<TSchema>): ReactNode {
  const many = KindGuard.IsObject(schema);
  const fields: [string, TSchema][] = many ? fieldsOf(schema) : [[chapter, schema]];
  return (
    <Rows>
      {fields.map(([key, field]) => {
        const [now = '', standard] = [pack, base].map(
          (each) => valueInWords(each, key, field, ((many ? each[chapter] : each) as Fields)[key]) || 'none',
        );
        const description = inWords(field.description);
        return (
          <Line
            key={key}
            title={labelOf(key)}
            detail={now === standard ? description : `${description} In the pack: ${standard}.`}
          >
            {now !== standard && HOUSE_RULE}
            <Text fw={600} size={now.length > 30 ? 'sm' : undefined}>
              {capitalised(now)}
            </Text>
          </Line>
        );
      })}
    </Rows>
  );
}

function Entries({ pack, base, chapter, schema, onEdit }: ChapterProps<TObject>): ReactNode {
  const [entries, standard] = [pack[chapter] as Entry[], base[chapter] as Entry[]];
  return (
    <EntryList
      {...{ pack, schema, entries, standard }}
      action={(entry, index) =>
        onEdit && (
          <Button
            variant="default"
            size="xs"
            aria-label={`Change ${entry.name}`}
            onClick={() => onEdit({ chapter, index })}
          >
            Change
          </Button>
        )
      }
    />
  );
}

interface EntryListProps {
  readonly pack: CrusadePack;
  readonly schema: TObject;
  readonly entries: readonly Entry[];
  readonly standard: readonly Entry[];
  readonly action?: (entry: Entry, index: number) => ReactNode;
}

function EntryList({ pack, schema, entries, standard, action }: EntryListProps): ReactNode {
  const twinIn = (list: readonly Entry[], entry: Entry): Entry | undefined =>
    list.find((each) => (each.id ?? each.name) === (entry.id ?? entry.name));
  const removed = standard.filter((entry) => !twinIn(entries, entry));
  const fields = fieldsOf(schema).filter(([key]) => key !== 'name' && key !== 'summary');
  const factsOf = (entry: Entry): string =>
    fields
      .filter(([key, field]) => !isNamedList(field) && !(key === 'enabled' && entry[key]) && key !== 'kind')
      .flatMap(([key, field]) => {
        const words = valueInWords(pack, key, field, entry[key]);
        return words ? `${labelOf(key)}: ${words}` : [];
      })
      .join(' · ');
  return (
    <>
      {entries.length === 0 && <Text c="dimmed">There are none.</Text>}
      <Rows>
        {entries.map((entry, index) => {
          const twin = twinIn(standard, entry);
          return (
            <li key={entry.name}>
              <Group gap="xs">
                <Text fw={500} flex={1}>
                  {entry.name}
                </Text>
                {!Value.Equal(entry, twin) && HOUSE_RULE}
                {action?.(entry, index)}
              </Group>
              <Text size="sm">{entry.summary as string | undefined}</Text>
              <Text size="sm" c="dimmed">
                {factsOf(entry)}
              </Text>
              {typeof entry.unconfirmed === 'string' && (
                <Text size="xs" c="dimmed">
                  Check against your book: {entry.unconfirmed}
                </Text>
              )}
              {fields.map(
                ([key, field]) =>
                  isNamedList(field) && (
                    <div key={key} style={{ padding: '8px 0 0 16px' }}>
                      <EntryList
                        pack={pack}
                        schema={field.items}
                        entries={entry[key] as Entry[]}
                        standard={(twin?.[key] ?? []) as Entry[]}
                      />
                    </div>
                  ),
              )}
            </li>
          );
        })}
      </Rows>
      {removed.length > 0 && (
        <Text size="sm" c="dimmed">
          Removed by house rule: {removed.map((entry) => entry.name).join(', ')}.
        </Text>
      )}
    </>
  );
}
