import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SPREADSHEET = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Text cells carry `quotePrefix`, so that they stay text even after a player edits them. */
const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf xfId="0"/><xf xfId="0" quotePrefix="1"/><xf xfId="0" fontId="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** A workbook of one sheet and up to 26 columns. Text is written as inline strings, which are never formulas. */
export function writeWorkbook(title: string, rows: (string | number)[][], headerIndex: number): Buffer {
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${SPREADSHEET}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${SPREADSHEET}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${SPREADSHEET}.styles+xml"/>
</Types>`,
    '_rels/.rels': links({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': links({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}">
<sheets><sheet name="${escape(title)}" sheetId="1" r:id="worksheet"/></sheets>
</workbook>`,
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': worksheet(rows, headerIndex),
  };
  const files = Object.entries(parts).map(
    ([path, xml]) => [path, strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`)] as const,
  );
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

function links(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function worksheet(rows: (string | number)[][], headerIndex: number): string {
  const columns = (rows[headerIndex] ?? []).map((_, i) => {
    const width = Math.min(40, 2 + Math.max(...rows.map((row) => String(row[i] ?? '').length)));
    return `<col min="${i + 1}" max="${i + 1}" width="${width}" customWidth="1"/>`;
  });
  const data = rows.map((row, index) => {
    const cells = row.map((value, i) => {
      const at = `${String.fromCharCode(65 + i)}${index + 1}`;
      if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
      const style = index === headerIndex ? 2 : 1;
      return value && `<c r="${at}" s="${style}" t="inlineStr"><is><t>${escape(value)}</t></is></c>`;
    });
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  return `<worksheet xmlns="${MAIN}"><cols>${columns.join('')}</cols><sheetData>${data.join('')}</sheetData></worksheet>`;
}

function escape(text: string): string {
  const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');
  return text
    .replace(/_(?=x[\dA-F]{4}_)|[\p{Cc}\ufffe\uffff]/giu, (character) => `_x${hex(character)}_`)
    .replace(/[&<>"]/g, (character) => `&#x${hex(character)};`);
}
