// npm runs this when it packs a clone, which is also how it installs from a git address.
// It runs it after `npm ci` too, which our own build calls and waits for.
if (process.env.npm_command !== 'ci') {
  require('./prepare').prepare();
  require('./build-client');
}
