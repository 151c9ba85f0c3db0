import { Button, Checkbox, Group, NativeSelect, Radio, SimpleGrid, Stack } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { CrusadePack, SideReport } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { reads } from '../api/api';
import { ResultFields } from '../battles/controls/ResultFields';
import { isScore } from '../battles/controls/ScoreFields';
import { reportOf } from '../battles/report/side';
import { SideEditor, type SideEditorProps } from '../battles/report/SideEditor';
import { resultOnRecord, scoresFrom, teamsIn, type TypedResult } from '../battles/teams';
import { useLeague } from '../league/league';
import { Section } from '../ui/Page';
import { Loaded, Refusal } from '../ui/states';
import { AmendedTerms, type Terms } from './AmendedTerms';
import { titleOf } from './EarlierRulings';

type Proposal = Schemas['RulingToPreview'];
type Battle = Schemas['Battle'];

export const VERDICTS: Readonly<Record<Proposal['verdict'], { label: string; means: string; action: string }>> = {
  upheld: { label: 'Uphold', means: 'The result on record counts.', action: 'Uphold the result' },
  amended: { label: 'Amend', means: 'Correct the score or a report.', action: 'Amend the battle' },
  voided: { label: 'Void', means: 'The battle counts for nothing.', action: 'Void the battle' },
  reversed: { label: 'Reverse', means: 'Undo an earlier ruling.', action: 'Reverse the ruling' },
};

interface Draft {
  readonly verdict?: Proposal['verdict'];
  readonly result: TypedResult;
  readonly terms: Terms;
  /** In the battle's order. A side that stays as filed has none. */
  readonly reports: readonly (SideReport | undefined)[];
  readonly reverses?: string;
}

function proposalOf(battle: Battle, { verdict, result, terms, reports, reverses }: Draft): Proposal | undefined {
  const { battleId, forces } = battle;
  if (verdict === 'reversed') return reverses ? { battleId, verdict, reverses } : undefined;
  if (verdict !== 'amended') return verdict && { battleId, verdict };
  const sides = forces.flatMap(({ forceId }, index) => {
    const report = reports[index];
    return report ? [{ forceId, report }] : [];
  });
  // Scores left as they are stay out of it, so that reversing the ruling that set them still undoes them.
  const teams = teamsIn(battle);
  const changesMore = sides.length > 0 || Object.values(terms).some(Boolean);
  const rescored = !changesMore || JSON.stringify(result) !== JSON.stringify(resultOnRecord(teams));
  return {
    battleId,
    verdict,
    ...terms,
    playedAt: terms.playedAt && new Date(terms.playedAt).toISOString(),
    scores: rescored ? scoresFrom(teams, result) : undefined,
    sides: sides.length > 0 ? sides : undefined,
  };
}

interface VerdictProps {
  readonly battle: Battle;
  readonly pack: CrusadePack;
  readonly look: { readonly isPending: boolean; readonly error: unknown };
  readonly onEdit: () => void;
  readonly onPreview: (proposal: Proposal) => void;
}

export function Verdict({ battle, pack, look, onEdit, onPreview }: VerdictProps): ReactNode {
  const { forces, rulings } = battle;
  const reversible = rulings.filter(({ inForce }) => inForce).reverse();
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const draft: Draft = {
    result: resultOnRecord(teamsIn(battle)),
    terms: {},
    reports: forces.map(() => undefined),
    reverses: reversible[0]?.rulingId,
    ...edits,
  };
  const edit = (more: Partial<Draft>): void => {
    setEdits({ ...edits, ...more });
    onEdit();
  };
  const { verdict, result, terms, reports, reverses } = draft;
  const { maxVp } = pack.scoring;
  const proposal = proposalOf(battle, draft);
  const ready = proposal && (verdict !== 'amended' || result.scores.every((score) => isScore(score, maxVp)));

  return (
    <Section title="Your verdict">
      <SimpleGrid role="radiogroup" aria-label="Verdict" cols={{ base: 1, xs: 2, md: 4 }}>
        {Object.entries(VERDICTS)
          .filter(([value]) => value !== 'reversed' || reversible.length > 0)
          .map(([value, { label, means }]) => (
            <Radio
              key={value}
              name="verdict"
              size="md"
              label={label}
              description={means}
              checked={verdict === value}
              onChange={() => edit({ verdict: value as Proposal['verdict'] })}
            />
          ))}
      </SimpleGrid>
      {verdict === 'reversed' && (
        <NativeSelect
          label="The ruling to reverse"
          maw={420}
          value={reverses}
          data={reversible.map((ruling) => ({ value: ruling.rulingId, label: titleOf(ruling, rulings) }))}
          onChange={(event) => edit({ reverses: event.currentTarget.value })}
        />
      )}
      {verdict === 'amended' && (
        <>
          <Stack maw={420} gap="sm">
            <ResultFields
              teams={teamsIn(battle)}
              value={result}
              maxVp={maxVp}
              onChange={(typed) => edit({ result: typed })}
            />
            <AmendedTerms battle={battle} pack={pack} value={terms} onChange={(changed) => edit({ terms: changed })} />
          </Stack>
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" mt="xs">
            {!battle.matchedPlay &&
              forces.map((force, index) => {
                const value = reports[index];
                const onChange = (report: SideReport | undefined): void =>
                  edit({ reports: reports.with(index, report) });
                const filed = force.side ?? force.unwitnessed?.side ?? force.army;
                return (
                  <Stack key={force.forceId} role="group" aria-label={`Amendments to ${force.name}`} miw={0}>
                    <Checkbox
                      size="md"
                      label={`Change the report of ${force.name}`}
                      checked={value !== undefined}
                      onChange={() => onChange(value ? undefined : filed ? reportOf(filed) : { units: [] })}
                    />
                    {value && (
                      <AmendedSide
                        pack={pack}
                        battle={battle}
                        force={force}
                        frozen={filed}
                        value={value}
                        onChange={onChange}
                      />
                    )}
                  </Stack>
                );
              })}
          </SimpleGrid>
        </>
      )}
      <Refusal error={look.error} />
      <Group>
        <Button disabled={!ready} loading={look.isPending} onClick={() => proposal && onPreview(proposal)}>
          Preview the consequences
        </Button>
      </Group>
    </Section>
  );
}

function AmendedSide({
  force,
  ...editor
}: Omit<SideEditorProps, 'cards'> & { force: Schemas['BattleSide'] }): ReactNode {
  const params = { path: { league: useLeague().id, forceId: force.forceId } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/cards/{forceId}', { params });
  return (
    <Loaded query={query}>
      {({ cards, departed }) => <SideEditor {...editor} force={force} cards={[...cards, ...departed]} />}
    </Loaded>
  );
}
