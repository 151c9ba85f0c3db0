import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root, temporaryFolder, writeFile, writeScript } from './support';

let clone: string;
let outside: string;

/** A clone with a two-file program, and an npm that notes its calls and installs one package. */
beforeEach(() => {
  [clone, outside] = [temporaryFolder(), temporaryFolder()];
  for (const path of ['bin', 'scripts', '.swcrc']) fs.cpSync(join(root, path), join(clone, path), { recursive: true });
  declare({});
  writeFile(join(clone, 'libs/motto/src/index.ts'), `export const motto: string = 'Onward';`);
  writeFile(
    join(clone, 'apps/cli/src/main.ts'),
    `import { motto } from '@warledger/motto';
     if (process.argv[2] === 'fail') throw new Error(motto);
     console.log(motto, ...process.argv.slice(2));`,
  );
  fs.symlinkSync(join(clone, 'bin/warledger'), join(outside, 'warledger'));
  writeScript(
    join(outside, 'bin/npm'),
    `echo "$1" | tee -a ${outside}/npm-calls; mkdir -p node_modules/dice
     echo '{"version":"2.0.0"}' > node_modules/dice/package.json; [ ! -e ${outside}/npm-fails ]`,
  );
});

const declare = (dependencies: object) => writeFile(join(clone, 'package.json'), JSON.stringify({ dependencies }));
const npmCalls = () =>
  fs.existsSync(join(outside, 'npm-calls')) ? fs.readFileSync(join(outside, 'npm-calls'), 'utf8') : '';

function warledger(...args: string[]) {
  const env = { PATH: `${outside}/bin:${process.env.PATH}`, NODE_PATH: join(root, 'node_modules') };
  return promisify(execFile)(join(outside, 'warledger'), args, { cwd: outside, env });
}

describe('bin/warledger', () => {
  it('builds once, through a link and from another folder, and keeps standard output for the program', async () => {
    expect(await warledger('ever')).toEqual({ stdout: 'Onward ever\n', stderr: 'Building 2 files\n' });
    expect(await warledger()).toEqual({ stdout: 'Onward\n', stderr: '' });
    expect(npmCalls()).toBe('');
  });

  it('rebuilds what changed and drops what is gone', async () => {
    writeFile(join(clone, 'libs/motto/src/old.ts'), '');
    await warledger();
    writeFile(join(clone, 'libs/motto/src/index.ts'), `export const motto: string = 'Upward';`);
    fs.rmSync(join(clone, 'libs/motto/src/old.ts'));

    expect(await warledger()).toEqual({ stdout: 'Upward\n', stderr: 'Building 1 file\n' });
    expect(fs.readdirSync(join(clone, 'dist/libs/motto/src'))).toEqual(['index.js', 'index.js.map']);
  });

  it('traces an error to its TypeScript', async () => {
    await expect(warledger('fail')).rejects.toThrow(/apps\/cli\/src\/main\.ts:2:/);
  });

  it('installs once when several start at once', async () => {
    declare({ dice: '2.0.0' });
    const runs = await Promise.all([warledger(), warledger(), warledger()]);
    expect(runs.map(({ stdout }) => stdout)).toEqual(Array(3).fill('Onward\n'));
    expect(npmCalls()).toBe('ci\n');
  });

  it('installs when a dependency is at another version, and again if that did not finish', async () => {
    declare({ dice: '2.0.0' });
    writeFile(join(clone, 'node_modules/dice/package.json'), '{"version":"1.0.0"}');
    writeFile(join(outside, 'npm-fails'), '');
    await expect(warledger()).rejects.toThrow('npm ci failed');
    fs.rmSync(join(outside, 'npm-fails'));
    await warledger();
    expect(npmCalls()).toBe('ci\nci\n');
  });

  it('never installs through a linked node_modules', async () => {
    declare({ dice: '2.0.0' });
    fs.symlinkSync(temporaryFolder(), join(clone, 'node_modules'));
    expect((await warledger()).stderr).toContain('It lacks dice@2.0.0');
    expect(npmCalls()).toBe('');
  });
});
