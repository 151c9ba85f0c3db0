import { MAP_SIZE } from '@warledger/rules/campaign/map-size';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { colourOf } from './Banner';
import classes from './map.module.css';
import type { Contender, Plan } from './reads';

export type DrawnSite = Plan['map']['sites'][number] & { readonly holder?: Contender };

interface BoardProps {
  readonly sites: readonly DrawnSite[];
  readonly links: Plan['map']['links'];
  /** Makes each site a button. Without it the board is only a picture. */
  readonly controls?: (site: DrawnSite) => ComponentProps<'button'>;
}

/** Sites are HTML over the drawing, so that their names stay readable on a phone. */
export function Board({ sites, links, controls }: BoardProps): ReactNode {
  const id = useId();
  const byId = new Map(sites.map((site) => [site.siteId, site]));
  const reach = Math.min(230, 640 / Math.sqrt(sites.length));
  return (
    <div className={classes.board} aria-hidden={!controls}>
      <div className={classes.field}>
        <svg viewBox={`0 0 ${MAP_SIZE.width} ${MAP_SIZE.height}`} aria-hidden>
          {sites.map(
            ({ siteId, x, y, holder }) =>
              holder && (
                <g key={siteId}>
                  <radialGradient id={id + siteId}>
                    <stop offset={0.25} stopColor={colourOf(holder)} stopOpacity={0.45} />
                    <stop offset={1} stopColor={colourOf(holder)} stopOpacity={0} />
                  </radialGradient>
                  <circle cx={x} cy={y} r={reach} fill={`url(#${id + siteId})`} />
                </g>
              ),
          )}
          {links.map(({ from, to }) => {
            const [a, b] = [byId.get(from), byId.get(to)];
            const held = a?.holder?.id === b?.holder?.id ? a?.holder : undefined;
            return (
              <line
                key={`${from} ${to}`}
                {...{ x1: a?.x, y1: a?.y, x2: b?.x, y2: b?.y }}
                stroke={held ? colourOf(held) : '#8b8576'}
                strokeWidth={held ? 4 : 2}
                strokeDasharray={held ? undefined : '6 5'}
                vectorEffect="non-scaling-stroke"
              />
            );
          })}
        </svg>
        {sites.map((site) => {
          const { siteId, name, x, y, holder } = site;
          const style = {
            left: `${(100 * x) / MAP_SIZE.width}%`,
            top: `${(100 * y) / MAP_SIZE.height}%`,
            background: holder ? colourOf(holder) : 'var(--page)',
          };
          const marker = { className: classes.site, style, children: <span className={classes.label}>{name}</span> };
          return controls ? (
            <button key={siteId} type="button" {...marker} {...controls(site)} />
          ) : (
            <div key={siteId} {...marker} />
          );
        })}
      </div>
    </div>
  );
}
