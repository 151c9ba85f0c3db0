import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { Line } from '../console/Line';
import { Rows } from '../ui/Rows';
import { count } from '../ui/words';

const COLOURS = {
  blue: '#3b6fc4',
  red: '#c43d2f',
  gold: '#b88e24',
  green: '#3f8f4a',
  purple: '#8352b8',
  orange: '#d16f1e',
  teal: '#2c8679',
  pink: '#c9508f',
};

/** The list says all that the picture does, for a screen reader or a small screen. */
export function CampaignMap({ sites, links }: Schemas['Territories']): ReactNode {
  const byId = new Map(sites.map((site) => [site.siteId, site]));
  const neighbours = (id: string): string =>
    links.flatMap(({ from, to }) => byId.get(from === id ? to : to === id ? from : '')?.name ?? []).join(', ');
  return (
    <>
      <svg
        viewBox="-110 -50 1220 840"
        aria-hidden
        style={{ background: 'var(--page)', borderRadius: 8, maxHeight: 520 }}
      >
        {links.map(({ from, to }) => {
          const [a, b] = [byId.get(from), byId.get(to)];
          return (
            <line key={`${from} ${to}`} x1={a?.x} y1={a?.y} x2={b?.x} y2={b?.y} stroke="#8b8576" strokeWidth={4} />
          );
        })}
        {sites.map(({ siteId, name, x, y, holder }) => (
          <g key={siteId} transform={`translate(${x} ${y})`}>
            <circle
              r={28}
              fill={holder ? COLOURS[holder.colour ?? 'teal'] : 'var(--page)'}
              stroke="currentColor"
              strokeWidth={3}
            />
            <text
              y={66}
              textAnchor="middle"
              fontSize={32}
              fill="currentColor"
              stroke="var(--page)"
              strokeWidth={8}
              paintOrder="stroke"
            >
              {name}
            </text>
          </g>
        ))}
      </svg>
      <Rows>
        {sites.map(({ siteId, name, holder, campaignPoints, perk }) => {
          const linked = neighbours(siteId);
          const facts = [
            campaignPoints && `${count(campaignPoints, 'point')} a phase`,
            perk,
            linked && `Linked to ${linked}`,
          ];
          return (
            <Line key={siteId} title={name} detail={facts.filter(Boolean).join(' · ')}>
              {holder?.name ?? 'Unclaimed'}
            </Line>
          );
        })}
      </Rows>
    </>
  );
}
