import { randomUUID } from 'node:crypto';
import type { CommitBody } from '../log/commit';
import type { Deposit } from '../log/vault';
import type { KeptCommit } from '../operate/order-of-record';
import type { Command } from '../write/decider';
import { RestoredService, type RestoreTarget } from './restored-service';

export type { RestoreTarget };

/** Whether a host has a league. An `unfinished` restoration starts again, and an `unreleased` one only needs `release`. */
export type Presence = 'absent' | 'unfinished' | 'unreleased' | 'present';

const BATCH_BYTES = 1024 * 1024;

/**
 * Writes a league's commits, in its order of record, into every service's database. The services may be running:
 * they ignore the league until `release`, so an interrupted restoration sets nothing off.
 */
export class Restoration {
  private readonly attempt = randomUUID();
  private readonly services: readonly RestoredService[];
  private readonly record: RestoredService;
  private commits = 0;
  private unwrittenBytes = 0;

  /** `record` names the service whose inbox is the order of record. Services are released in the order given. */
  constructor(
    private readonly league: string,
    targets: readonly RestoreTarget[],
    record: string,
  ) {
    this.services = targets.map((target) => new RestoredService(target, league));
    this.record = this.service(record);
  }

  async presence(): Promise<Presence> {
    const states = await this.each(async (service) => ({
      hold: await service.holds.on(this.league),
      hasCommits: await service.hasCommits(),
    }));
    if (!states.some(({ hold }) => hold)) return states.some(({ hasCommits }) => hasCommits) ? 'present' : 'absent';
    return states.some(({ hold, hasCommits }) => hold?.complete ?? hasCommits) ? 'unreleased' : 'unfinished';
  }

  /** For a league that is absent or unfinished. */
  async begin(): Promise<void> {
    await this.each((service) => service.open());
    await this.each((service) => service.holds.set(this.league, this.attempt, false));
    await this.each((service) => service.wipe());
  }

  /** The caller has checked that the commit is the next in its chain. */
  async add(commit: CommitBody, sealed: KeptCommit): Promise<void> {
    for (const service of this.services) service.add(commit, sealed);
    this.commits++;
    await this.grow(sealed.body.length);
  }

  async keep(service: string, deposit: Deposit): Promise<void> {
    this.service(service).keep(deposit);
    await this.grow(deposit.text.length + deposit.salt.length + deposit.digest.length);
  }

  /** Adds a new commit to the end of a service's restored log. */
  async execute(service: string, command: Command): Promise<void> {
    await this.flush();
    const sealed = await this.service(service).decide(command);
    if (sealed) await this.add(JSON.parse(sealed.body) as CommitBody, sealed);
  }

  /** After this there is no way back. */
  async complete(): Promise<void> {
    await this.flush();
    await this.each(async (service) => {
      await service.setProgress();
      // The relays of one process. Those to a topic publish the league, so that the topic has all of it.
      await service.setRelay(this.record.name, service.position);
      await this.record.setRelay(`consumer:${service.consumer}`, this.commits);
    });
    await this.mustHold();
    await this.each((service) => service.holds.set(this.league, this.attempt, true));
  }

  async release(onRelease?: (service: string) => void): Promise<void> {
    for (const service of this.services) {
      onRelease?.(service.name);
      await service.release();
    }
  }

  /** Removes all that this attempt wrote. False if another has taken over, or it is too late. */
  async abandon(): Promise<boolean> {
    if ((await this.presence()) !== 'unfinished' || !(await this.isHeld())) return false;
    await this.erase();
    return true;
  }

  /** For a league that no service has been shown, whichever attempt wrote it. */
  async erase(): Promise<void> {
    await this.each((service) => service.wipe());
    await this.each((service) => service.holds.release(this.league));
  }

  private async grow(bytes: number): Promise<void> {
    if ((this.unwrittenBytes += bytes) > BATCH_BYTES) await this.flush();
  }

  private async flush(): Promise<void> {
    await this.mustHold();
    this.unwrittenBytes = 0;
    await this.each((service) => service.flush());
  }

  private async isHeld(): Promise<boolean> {
    return (await this.record.holds.on(this.league))?.attempt === this.attempt;
  }

  private async mustHold(): Promise<void> {
    if (!(await this.isHeld())) throw new Error('Another import of this league has begun, and takes over.');
  }

  /** A failure waits for the others, so that nothing is still being written when the caller cleans up. */
  private async each<T>(job: (service: RestoredService) => Promise<T>): Promise<T[]> {
    const jobs = this.services.map(job);
    await Promise.allSettled(jobs);
    return Promise.all(jobs);
  }

  service(name: string): RestoredService {
    const service = this.services.find((each) => each.name === name);
    if (!service) throw new Error(`There is no service named ${name}`);
    return service;
  }
}
