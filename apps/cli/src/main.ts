import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { resetLinkCommand } from './accounts/reset-link.command';
import { importCommand, verifyCommand } from './archive/archive.commands';
import { catalogueCommand } from './catalogue/catalogue.command';
import { listCommand } from './list/list.command';
import { oddsCommand } from './odds/odds.command';
import {
  adminsCommand,
  auditCommand,
  backupCommand,
  rebuildCommand,
  republishCommand,
  restoreCommand,
} from './operate/operate.commands';
import { packsCommand } from './packs/packs.command';
import { playCommand } from './play/play.command';
import { serveCommand } from './serve/serve.command';
import { tailCommand } from './tail/tail.command';

const MANIFEST = join(__dirname, '../../../../package.json');
const { version } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as { version: string };

// Every command is declared here, so each imports what is slow to load inside its action.
new Command('warledger')
  .description('Crusade campaigns as an auditable ledger')
  .version(version)
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(tailCommand())
  .addCommand(listCommand())
  .addCommand(catalogueCommand())
  .addCommand(verifyCommand())
  .addCommand(importCommand())
  .addCommand(auditCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(rebuildCommand())
  .addCommand(republishCommand())
  .addCommand(adminsCommand())
  .addCommand(resetLinkCommand())
  .addCommand(oddsCommand())
  .addCommand(packsCommand())
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof Error && process.env.WARLEDGER_LOG_LEVEL !== 'debug' ? error.message : error);
    process.exit(1);
  });
