import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { Line } from '../console/Line';
import { Searched } from '../console/Searched';
import { useMoment, withMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { QuietLink } from '../ui/QuietLink';
import { When } from '../ui/When';
import { count } from '../ui/words';
import { Banner } from './Banner';
import { Board } from './Board';

/** The list says all that the picture does, for a screen reader or a small screen. */
export function CampaignMap({ sites, links }: Schemas['Territories']): ReactNode {
  const { home } = useLeague();
  const at = useMoment();
  const names = new Map(sites.map(({ siteId, name }) => [siteId, name]));
  const neighbours = (id: string): string =>
    links.flatMap(({ from, to }) => names.get(from === id ? to : to === id ? from : '') ?? []).join(', ');
  return (
    <>
      <Board sites={sites} links={links} />
      <Searched items={sites} label="Find a site">
        {({ siteId, name, holder, campaignPoints, perk, takenIn, takenAt }) => {
          const linked = neighbours(siteId);
          const facts = [
            campaignPoints && `${count(campaignPoints, 'point')} a phase`,
            perk,
            linked && `Linked to ${linked}`,
          ];
          return (
            <Line key={siteId} title={name} detail={facts.filter(Boolean).join(' · ')}>
              <div style={{ textAlign: 'right' }}>
                <div>{holder ? <Banner of={holder} /> : 'Unclaimed'}</div>
                {takenIn && takenAt && (
                  <QuietLink to={withMoment(`${home}/battles/${takenIn}`, at)} fz="sm" c="dimmed">
                    Taken <When at={takenAt} dayOnly />
                  </QuietLink>
                )}
              </div>
            </Line>
          );
        }}
      </Searched>
    </>
  );
}
