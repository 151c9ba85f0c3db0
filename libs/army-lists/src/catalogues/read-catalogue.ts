import { mergeCatalogues } from '@warledger/rules';
import { decodeText } from '../files/decode';
import { readPointsYaml } from './points-yaml';
import type { CatalogueFile, CatalogueProgress, CatalogueReading } from './reading';
import { notACatalogue } from './unreadable-catalogue';
import { parseYaml } from './yaml-document';

/** Reads catalogue files, telling each format from its content. Throws `UnreadableCatalogue` when it cannot. */
export async function readCatalogue(
  files: readonly CatalogueFile[],
  onProgress?: (progress: CatalogueProgress) => void,
): Promise<CatalogueReading> {
  const [first, ...later] = files.map(({ name, bytes }, index) => {
    const text = decodeText(Buffer.from(bytes));
    if (!/^units:/m.test(text)) throw notACatalogue(name);
    const catalogue = readPointsYaml(parseYaml(name, text));
    onProgress?.({ done: index + 1, total: files.length, file: name });
    return catalogue;
  });
  if (!first) throw notACatalogue('An empty upload');
  return Promise.resolve({ catalogue: mergeCatalogues(first, ...later), warnings: [] });
}
