import { setImmediate } from 'node:timers/promises';
import { SaxesParser } from 'saxes';
import { checkTree } from '../limits';
import { damaged, notAnArmyList, UnreadableList } from '../unreadable-list';

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  /** Has no prototype, so any attribute name is safe. */
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

const CHUNK = 256 * 1024;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Parses a document whose root must be `rootName`. Only predefined entities and numeric references are decoded. */
export async function parseXml(text: string, rootName: string): Promise<XmlElement> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let recognised = false;
  let nodes = 0;
  const addText = (content: string): void => {
    const element = open.at(-1);
    if (element) element.text += content;
  };

  parser.on('doctype', (doctype) => {
    if (/^\s*html/i.test(doctype)) throw notAnArmyList();
    throw new UnreadableList(
      'list-has-doctype',
      'This file has a DOCTYPE, which no army builder writes; export it again.',
    );
  });
  parser.on('error', () => {
    throw recognised ? damaged(`its XML breaks at line ${parser.line}`) : notAnArmyList();
  });
  parser.on('opentagstart', ({ name }) => {
    recognised ||= localName(name) === rootName;
    if (!recognised) throw notAnArmyList();
  });
  parser.on('opentag', ({ name, attributes }) => {
    const element: XmlElement = { name: localName(name), attributes, children: [], text: '' };
    root ??= element;
    open.at(-1)?.children.push(element);
    checkTree(open.push(element), ++nodes);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);

  const document = text.trim();
  for (let start = 0; start < document.length; start += CHUNK) {
    // Other requests get their turn between chunks.
    if (start > 0) await setImmediate();
    parser.write(document.slice(start, start + CHUNK));
  }
  parser.close();
  if (!root) throw notAnArmyList();
  return root;
}

/** The elements at a path below `parent`, such as `elementsAt(force, 'selections', 'selection')`. */
export function elementsAt(parent: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [parent],
  );
}
