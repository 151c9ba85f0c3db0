import { Badge, SegmentedControl, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { reads } from '../api/api';
import { Line } from '../console/Line';
import { withMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { CsvLink } from '../ui/Download';
import { Section } from '../ui/Page';
import { QuietLink } from '../ui/QuietLink';
import { Rows } from '../ui/Rows';
import { Empty, Loaded } from '../ui/states';

const FEATS = { xp: 'XP', kills: 'Kills', honours: 'Honours', survived: 'Survived' };
const FATES = { lost: 'Fallen', removed: 'Retired' };

export function HallOfFame({ season, at }: { season?: string; at?: string }): ReactNode {
  const { id: league, home } = useLeague();
  const [by, setBy] = useState<keyof typeof FEATS>('xp');
  const params = { path: { league }, query: { season, at, by } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/cards/hall-of-fame', { params });
  const download = <CsvLink path="exports/hall-of-fame" query={{ season, by }} of="the hall of fame" />;
  return (
    <Section title="Hall of fame" actions={download}>
      <SegmentedControl
        aria-label="Famed for"
        value={by}
        onChange={(feat) => setBy(feat as keyof typeof FEATS)}
        data={Object.entries(FEATS).map(([value, label]) => ({ value, label }))}
      />
      <Loaded query={query}>
        {({ units }) =>
          units.length === 0 ? (
            <Empty>Units earn their place in Crusade battles. None has yet.</Empty>
          ) : (
            <Rows>
              {units.map((unit) => (
                <Line
                  key={unit.forceId + unit.unitId}
                  title={<QuietLink to={withMoment(`${home}/forces/${unit.forceId}`, at)}>{unit.name}</QuietLink>}
                  detail={unit.name === unit.datasheet ? unit.force : `${unit.datasheet} · ${unit.force}`}
                >
                  {unit.departed && <Badge variant="default">{FATES[unit.departed]}</Badge>}
                  <Text fw={700}>{unit[by]}</Text>
                </Line>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}
