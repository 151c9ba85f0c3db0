// A real hash takes a third of a second, and the tests sign up hundreds of people. The one password that they share is
// hashed with fewer rounds. Any other, as in the stored releases and the demo, takes the full cost.
const crypto = require('node:crypto');

const PASSWORD = 'correct horse battery';
const scrypt = crypto.scrypt.real ?? crypto.scrypt;

crypto.scrypt = (password, salt, length, cost, done) =>
  scrypt(password, salt, length, password === PASSWORD ? { ...cost, N: 16 } : cost, done);
crypto.scrypt.real = scrypt;

module.exports = { PASSWORD };
