import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { findMongod } from '@warledger/local-stack';
import { afterTest, temporaryFolder, writeScript } from './support';

const answersVersion = (version: string) => `echo "db version v${version}"`;
let dir: string;

beforeEach(() => {
  dir = temporaryFolder();
  const env = { PATH: join(dir, 'bin'), WARLEDGER_CACHE: join(dir, 'cache'), MONGOMS_RUNTIME_DOWNLOAD: 'false' };
  const replaced = jest.replaceProperty(process, 'env', env);
  afterTest(() => replaced.restore());
});

describe('finding mongod', () => {
  it('prefers the setting to the PATH', async () => {
    const onPath = writeScript(join(dir, 'bin/mongod'), answersVersion('8.0.4'));
    expect(await findMongod()).toBe(onPath);
    process.env.WARLEDGER_MONGOD = writeScript(join(dir, 'chosen'), '');
    expect(await findMongod()).toBe(join(dir, 'chosen'));
  });

  it('refuses a setting that names no program', async () => {
    process.env.WARLEDGER_MONGOD = dir;
    await expect(findMongod()).rejects.toThrow(`WARLEDGER_MONGOD is ${dir}, which is not a program`);
  });

  it('installs from conda-forge once, however many ask', async () => {
    const calls = join(dir, 'calls');
    const install = `PATH=/usr/bin:/bin; echo "$*" >> ${calls}; mkdir -p $4/bin; touch $4/bin/mongod; chmod +x $4/bin/mongod`;
    writeScript(join(dir, 'bin/mamba'), install);
    const prefix = join(dir, 'cache/mongodb-8.0-conda/env');

    const found = [...(await Promise.all([findMongod(), findMongod()])), await findMongod()];
    expect(found).toEqual(Array(3).fill(join(prefix, 'bin/mongod')));
    expect(readFileSync(calls, 'utf8')).toBe(`create -y -p ${prefix} --override-channels -c conda-forge mongodb=8.0\n`);
  });

  it("falls back on MongoDB's download", async () => {
    writeScript(join(dir, 'mongodb/bin/mongod'), answersVersion('8.0.23'));
    const archive = execFileSync('tar', ['-cz', '-C', dir, 'mongodb']);
    const checksum = `${createHash('md5').update(archive).digest('hex')}  mongodb.tgz`;
    const mirror = createServer((request, response) =>
      response.end(request.url!.endsWith('.md5') ? checksum : archive),
    );
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
    afterTest(() => mirror.close());
    Object.assign(process.env, {
      MONGOMS_RUNTIME_DOWNLOAD: 'true',
      MONGOMS_USE_HTTP: 'true',
      MONGOMS_DOWNLOAD_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}`,
    });

    expect(execFileSync(await findMongod(), { encoding: 'utf8' })).toBe('db version v8.0.23\n');
  });

  it('says why each source failed, and what to install', async () => {
    writeScript(join(dir, 'bin/mongod'), answersVersion('4.4.1'));
    writeScript(join(dir, 'bin/micromamba'), 'echo "The channel is away"; exit 3');
    await expect(findMongod()).rejects.toThrow(
      /is version 4\.4\.1.*micromamba ended with exit code 3:\s+The channel is away.*MongoDB's download.*Install MongoDB 8/s,
    );
  });
});
