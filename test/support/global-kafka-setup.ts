import { startKafka, whyNoKafka } from '../../libs/local-stack/src';
import setUpMongo, { forTheRun } from './global-setup';

export default async function setUpKafka() {
  const { env } = process;
  env.WARLEDGER_TEST_KAFKA_BROKERS ||= env.KAFKA_BROKERS ?? '';
  if (!env.WARLEDGER_TEST_KAFKA_BROKERS) {
    const reason = whyNoKafka();
    if (reason !== undefined) {
      env.WARLEDGER_TEST_NO_KAFKA = reason;
      const outcome = env.CI === 'true' ? 'failed, because CI=true' : 'were skipped';
      process.once('beforeExit', () =>
        console.error(`The Kafka tests (test/**/*.kafka.spec.ts) ${outcome}. ${reason}`),
      );
      return;
    }
    const kafka = await forTheRun((options) => startKafka({ ...options, forPartners: true }));
    env.WARLEDGER_TEST_KAFKA_BROKERS = kafka.brokers.join(',');
    env.WARLEDGER_TEST_KAFKA_PARTNERS = kafka.partnerBroker;
  }
  await setUpMongo();
}
