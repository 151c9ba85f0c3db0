import { Parser } from '@asyncapi/parser';
import { asyncApiDocument, publicEvents } from '..';

it("is AsyncAPI 3 to the makers' parser, with every event on every channel", async () => {
  const { document, diagnostics } = await new Parser().parse(JSON.stringify(asyncApiDocument()));
  expect(diagnostics.filter(({ severity }) => severity <= 1).map(({ message }) => message)).toEqual([]);
  expect(document!.operations().filterBySend()).toHaveLength(4);
  for (const channel of document!.channels()) {
    expect(channel.messages().map((message) => message.name())).toEqual(publicEvents().map(({ type }) => type));
  }
});
