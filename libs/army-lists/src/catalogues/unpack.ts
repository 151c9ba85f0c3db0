import { isZip, openZip } from '../files/zip';
import { figure, megabytes } from '../limits';
import { tidy } from '../names';
import { UnreadableList } from '../unreadable-list';
import { CATALOGUE_LIMITS } from './limits';
import type { CatalogueFile } from './reading';
import { catalogueTooLarge, damagedCatalogue } from './unreadable-catalogue';

export interface UnpackedFile {
  name: string;
  bytes: Buffer;
  /** It came in an archive of several, where a stray file is to be expected. */
  bundled: boolean;
}

/** A zip of .catz files is a zip within a zip. */
const ZIP_DEPTH = 2;
/** Folders, and the hidden files that macOS and repositories add. */
const CLUTTER = /(?:^|\/)(?:__MACOSX\/|\.[^./])|\/$/;

export async function unpack(files: readonly CatalogueFile[]): Promise<UnpackedFile[]> {
  const { files: mostFiles, bytes: mostBytes, unzippedBytes, fileBytes } = CATALOGUE_LIMITS;
  const tooMany = `${figure(mostFiles)} files`;
  if (files.length > mostFiles) throw catalogueTooLarge(tooMany);
  if (files.reduce((total, { bytes }) => total + bytes.byteLength, 0) > mostBytes) {
    throw catalogueTooLarge(megabytes(mostBytes));
  }
  const unpacked: UnpackedFile[] = [];
  let room: number = unzippedBytes;

  async function add(path: string, bytes: Buffer, depth: number, bundled: boolean): Promise<void> {
    const name = tidy(path.split(/[\\/]/).at(-1) ?? '') || 'A file with no name';
    if (!isZip(bytes) || depth === ZIP_DEPTH) {
      if (bytes.length > fileBytes) throw catalogueTooLarge(`${megabytes(fileBytes)} in one file`);
      if (unpacked.push({ name, bytes, bundled }) > mostFiles) throw catalogueTooLarge(tooMany);
      return;
    }
    const refuse =
      (limit: string) =>
      (error: unknown): never => {
        if (!(error instanceof UnreadableList)) throw error;
        if (error.code === 'list-too-large') throw catalogueTooLarge(limit);
        throw damagedCatalogue(name, 'the zip archive is cut short, corrupt or locked by a password');
      };
    const archive = await openZip(bytes, { zipEntries: 2 * mostFiles, unzippedBytes: room }).catch(refuse(tooMany));
    const members = archive.names.filter((member) => !CLUTTER.test(member));
    const tooMuch = `${megabytes(unzippedBytes)} once unzipped`;
    for (const member of members) {
      const content = await archive.read(member).catch(refuse(tooMuch));
      room -= content.length;
      if (room < 0) throw catalogueTooLarge(tooMuch);
      await add(member, content, depth + 1, bundled || members.length > 1);
    }
  }

  for (const { name, bytes } of files) {
    await add(name, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), 0, false);
  }
  return unpacked;
}
