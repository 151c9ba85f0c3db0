const { default: Sequencer } = require('@jest/test-sequencer');

const LONGEST_FIRST = [/test\/seasons\//, /test\/cli\//, /\.kafka\.spec/, /test\/web\//, /test\//];

function rankOf({ path, context }) {
  const rank = LONGEST_FIRST.findIndex((kind) => kind.test(path.slice(context.config.rootDir.length)));
  return rank < 0 ? LONGEST_FIRST.length : rank;
}

/** With no earlier run to go by, Jest starts the largest files first. Our longest specs are small, and would end alone. */
module.exports = class extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).toSorted((one, other) => rankOf(one) - rankOf(other));
  }
};
