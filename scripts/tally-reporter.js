/** Ends a Jest run with one plain line. A spec file that could not run counts as a failure. */
module.exports = class TallyReporter {
  constructor({ json }) {
    this.output = json ? process.stderr : process.stdout;
  }

  onRunComplete(_contexts, results) {
    const failed = results.numFailedTests + results.numRuntimeErrorTestSuites;
    const skipped = results.numPendingTests + results.numTodoTests;
    const tally = `${results.numPassedTests} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
    process.once('exit', () => this.output.write(`${tally}\n`));
  }
};
