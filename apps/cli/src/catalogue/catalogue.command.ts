import { CATALOGUE_LIMITS, readCatalogue, UnreadableCatalogue, type CatalogueFile } from '@warledger/army-lists';
import { Command } from 'commander';
import { readFileUpTo } from '../read-file';
import { catalogueSummary } from './catalogue-summary';

export function catalogueCommand(): Command {
  return new Command('catalogue')
    .description('read catalogue files and print what they hold')
    .argument('<files...>', "BSData files, points YAML, Wahapedia's CSV set, hand-entered datasheets, or a zip of them")
    .option('--json', 'print the whole catalogue as JSON')
    .action(async (names: string[], options: { json?: true }, command: Command) => {
      const files = await readFiles(names).catch((error: unknown) => command.error((error as Error).message));
      const reading = await readCatalogue(files).catch((error: unknown) => {
        if (error instanceof UnreadableCatalogue) command.error(error.message);
        throw error;
      });
      console.log(options.json ? JSON.stringify(reading, null, 2) : catalogueSummary(reading));
    });
}

/** Stops once the files are past the limit together, which is enough for the reader to refuse them. */
async function readFiles(names: string[]): Promise<CatalogueFile[]> {
  const files: CatalogueFile[] = [];
  let room: number = CATALOGUE_LIMITS.bytes;
  for (const name of names) {
    const bytes = await readFileUpTo(name, room);
    files.push({ name, bytes });
    room -= bytes.length;
    if (room < 0) break;
  }
  return files;
}
