import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { readResponse } from '../../src/forms/read-response.js';
import { readSheets } from '../../src/spreadsheet/read-sheets.js';
import { folderWith, ROOT } from '../support/files.js';
import { describeWith, findProgram } from '../support/programs.js';
import { cellXml, formula, refusal, STYLE, workbook } from './build.js';
import { box, cell, heading, run, table, wordFile } from './build-documents.mjs';

describeWith('soffice', 'files that LibreOffice saved', () => {
  let profile: string;
  function convert(folder, kind, ...names) {
    profile ??= `-env:UserInstallation=${pathToFileURL(folderWith())}`;
    const paths = names.map((name) => join(folder, name));
    execFileSync(
      findProgram('soffice'),
      [profile, '--headless', '--convert-to', kind, '--outdir', join(folder, 'saved'), ...paths],
      { stdio: 'ignore' },
    );
  }
  const read = (...path) => readSheets(readFileSync(join(...path)), 'upload');
  const texts = ({ rows }) =>
    rows.map(({ cells }) => [...cells.values()].map(({ column, kind, text }) => `${column} ${kind} ${text}`));

  it('a workbook and our own form say the same as ODS', async () => {
    const folder = folderWith();
    const styled = (style, value) => ({ attributes: `s="${style}"`, xml: `<v>${value}</v>` });
    const values = [
      'a  b\nc',
      1234.5,
      new Date('2026-03-04'),
      styled(STYLE.percent, 0.07),
      styled(STYLE.twoDecimals, 1.1),
      styled(STYLE.time, 0.5),
    ];
    const hidden = `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><cols><col min="2" max="2" width="9" hidden="1"/></cols><sheetData><row r="1">${cellXml('a', 'A1')}${cellXml('b', 'B1')}</row><row r="2" hidden="1">${cellXml('c', 'A2')}</row></sheetData></worksheet>`;
    const lists = { 'A5:A9': '"Yes,No"', 'B5:B9': "'Our lists'!$A$1:$A$2" };
    const sheets = {
      Answers: {
        rows: [
          values,
          ['Merged', 'stale'],
          [
            { ...formula(2), formula: '1+1' },
            { ...formula(), formula: '1/0' },
            { ...formula(''), formula: '""' },
          ],
        ],
        merges: ['A2:B2'],
        lists,
      },
      'Our lists': { rows: [['High'], ['Low']], hidden: true },
      Filtered: { xml: hidden },
    };
    writeFileSync(join(folder, 'cells.xlsx'), workbook(sheets));
    const form = join(ROOT, 'test/released/0.1.0/sheet-form/filled.xlsx');
    copyFileSync(form, join(folder, 'form.xlsx'));
    convert(folder, 'ods', 'cells.xlsx', 'form.xlsx');

    const [answers, items, filtered] = await read(folder, 'saved/cells.ods');
    expect(texts(answers)).toEqual([
      texts((await read(folder, 'cells.xlsx'))[0])[0],
      ['1 text Merged'],
      ['1 number 2', '2 error #DIV/0!'],
    ]);
    expect(answers.merges).toEqual([{ top: 2, left: 1, bottom: 2, right: 2 }]);
    expect(answers.dropDowns).toEqual([
      { ranges: [{ top: 5, left: 1, bottom: 9, right: 1 }], items: ['Yes', 'No'] },
      { ranges: [{ top: 5, left: 2, bottom: 9, right: 2 }], items: ['High', 'Low'] },
    ]);
    expect([answers.isHidden, items.isHidden, [...filtered.hiddenRows], [...filtered.hiddenColumns]]).toEqual([
      false,
      true,
      [2],
      [2],
    ]);
    // ODS cannot hold the vertical tab in one comment.
    const expected = JSON.stringify(await readResponse(form)).replaceAll('\\u000b', '');
    expect(JSON.stringify(await readResponse(join(folder, 'saved/form.ods')))).toBe(expected);
  });

  it('a Word file says the same, and its older formats are named', async () => {
    const folder = folderWith();
    const boxes = box(false) + run(' Yes ') + box(true) + run(' No');
    const grid = '<w:tblGrid><w:gridCol w:w="4000"/><w:gridCol w:w="4000"/></w:tblGrid>';
    const body = heading('Logs') + table(grid, [cell('Part 1', '<w:gridSpan w:val="2"/>')], ['Do you log?', boxes]);
    writeFileSync(join(folder, 'form.docx'), wordFile(body));
    for (const kind of ['docx', 'doc', 'odt']) convert(folder, kind, 'form.docx');
    const [sheet] = await read(folder, 'saved/form.docx');
    expect([sheet.name, texts(sheet)]).toEqual([
      'Logs',
      [['1 text Part 1'], ['1 text Do you log?', '2 text ☐ Yes ☒ No']],
    ]);
    expect((await refusal(read(folder, 'saved/form.doc'))).message).toContain('an old Word file (.doc)');
    expect((await refusal(read(folder, 'saved/form.odt'))).message).toContain('an OpenDocument text (.odt)');
  });
});
