import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { time } from '@warledger/contracts';
import { found, Runtime } from '@warledger/platform';
import { oneOf } from '@warledger/rules';
import type { mongo } from 'mongoose';
import { Hooks } from './hooks';

export const LOG_SIZE = 100;

export const Delivery = Type.Object(
  {
    number: Type.Integer({ description: "Its place among the webhook's attempts, from 1." }),
    at: time('When it was sent.'),
    trigger: oneOf(['feed', 'redelivery', 'ping'], 'Why it was sent.'),
    about: Type.String({ description: "The event's type, or the message's headings." }),
    events: Type.Optional(
      Type.Object({ first: Type.Integer(), last: Type.Integer() }, { description: 'The numbers of its events.' }),
    ),
    result: oneOf(['delivered', 'failed', 'throttled', 'rejected', 'gone'], 'What came of it.'),
    status: Type.Optional(Type.Integer({ description: "The receiver's HTTP status." })),
    fault: Type.Optional(Type.String({ description: 'Why there was no status.' })),
    milliseconds: Type.Integer({ description: 'How long it took.' }),
  },
  { title: 'Delivery', description: 'One attempt to deliver.' },
);
export type Delivery = Static<typeof Delivery>;

interface Stored {
  readonly _id: string;
  readonly hook: string;
  readonly delivery: Delivery;
}

const placeOf = (hook: string, number: number): string => `${hook}/${number % LOG_SIZE}`;

/** Each hook's latest attempts, in a ring. It keeps no answer's body, which could repeat the URL. */
@Injectable()
export class DeliveryLog implements OnModuleInit {
  private readonly log: mongo.Collection<Stored>;

  constructor(
    private readonly hooks: Hooks,
    runtime: Runtime,
  ) {
    this.log = runtime.database.collection('webhook-deliveries', { writeConcern: { w: 1 }, ignoreUndefined: true });
  }

  async onModuleInit(): Promise<void> {
    await this.log.createIndex({ hook: 1, 'delivery.number': -1 });
  }

  async note(hook: string, attempt: Omit<Delivery, 'number'>): Promise<Delivery> {
    const number = await this.hooks.countAttempt(hook);
    const delivery = { number: number ?? 0, ...attempt };
    if (number) await this.log.replaceOne({ _id: placeOf(hook, number) }, { hook, delivery }, { upsert: true });
    return delivery;
  }

  /** The newest first. */
  latest(hook: string, limit: number = LOG_SIZE): Promise<Delivery[]> {
    return this.log
      .find({ hook }, { sort: { 'delivery.number': -1 }, limit })
      .map(({ delivery }) => delivery)
      .toArray();
  }

  async get(hook: string, number: number): Promise<Delivery> {
    return found(
      (await this.log.findOne({ _id: placeOf(hook, number), 'delivery.number': number }))?.delivery,
      'delivery',
    );
  }

  async forget(hook: string): Promise<void> {
    await this.log.deleteMany({ hook });
  }
}
