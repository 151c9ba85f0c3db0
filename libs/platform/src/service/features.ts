import { Module, type Provider, type Type } from '@nestjs/common';
import type { Blueprint, Reaction } from '@warledger/ledger';
import type { Service } from './start';

/** What one capability adds to a service. Two features may list the same lookup or provider. */
export interface Feature extends Pick<Blueprint, 'readModels' | 'listensTo' | 'lookups' | 'timers' | 'sagas'> {
  readonly controllers?: readonly Type[];
  readonly providers?: readonly Provider[];
  /** All of a service's reactions to one commit must name different streams. */
  readonly reactions?: readonly Reaction[];
}

@Module({})
class FeaturesModule {}

function together(reactions: readonly Reaction[]): Reaction | undefined {
  if (reactions.length === 0) return undefined;
  return {
    to: reactions.flatMap(({ to }) => to),
    async orders(commit, ledger) {
      const concerned = reactions.filter(({ to }) => commit.events.some(({ type }) => to.includes(type)));
      return (await Promise.all(concerned.map(async (reaction) => reaction.orders(commit, ledger)))).flat();
    },
  };
}

export function serviceOf(name: string, features: readonly Feature[]): Service {
  const all = <Part>(pick: (feature: Feature) => readonly Part[] | undefined): Part[] => [
    ...new Set(features.flatMap((feature) => pick(feature) ?? [])),
  ];
  const listensTo = all((feature) => feature.listensTo);
  return {
    blueprint: {
      name,
      ...(listensTo.length > 0 && { listensTo }),
      readModels: all((feature) => feature.readModels),
      lookups: all((feature) => feature.lookups),
      reaction: together(all((feature) => feature.reactions)),
      timers: all((feature) => feature.timers),
      sagas: all((feature) => feature.sagas),
    },
    module: {
      module: FeaturesModule,
      controllers: all((feature) => feature.controllers),
      providers: all((feature) => feature.providers),
    },
  };
}
