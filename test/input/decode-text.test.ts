import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from '../../src/input/decode-text.js';

const ENGLISH = 'We keep the data for thirty days, and then erase it.\n';
const read = (bytes) => decodeText(bytes, 'file.csv');
const readBack = (text, encoding) => read(iconv.encode(text, encoding));

it.each([
  ['windows-1251', 'Вопрос,Ответ\nШифруются ли резервные копии?,да\nЕсть ли политика безопасности?,нет\n'],
  ['windows-1251', 'Vendor;Service;Owner\r\nООО Ромашка;Chat;Иван Петров\r\n'],
  ['shift_jis', '質問,回答\nバックアップは暗号化されていますか,はい\n復元の訓練をしていますか,いいえ\n'],
  ['windows-1250', 'Otázka;Odpověď\nJsou zálohy šifrovány?;ano\nMáte bezpečnostní směrnici?;ne\n'],
  ['windows-1253', 'Ερώτηση;Απάντηση\nΚρυπτογραφούνται τα αντίγραφα ασφαλείας;ναι\n'],
  ['windows-1254', 'Soru;Yanıt\nYedekler şifreleniyor mu?;hayır\nBilgi güvenliği politikanız var mı?;evet\n'],
  ['windows-1255', 'שאלה,תשובה\nהאם הגיבויים מוצפנים,כן\nהאם יש מדיניות אבטחה,לא\n'],
  ['windows-1256', 'سؤال,إجابة\nهل يتم تشفير النسخ الاحتياطية,نعم\n'],
  ['windows-1257', 'Klausimas;Atsakymas\nAr atsarginės kopijos šifruojamos?;taip\nAr turite saugumo politiką?;ne\n'],
  ['windows-874', 'คำถาม,คำตอบ\nข้อมูลสำรองมีการเข้ารหัสหรือไม่,ใช่\n'],
  ['big5', '問題,回答\n備份是否加密,是\n是否有安全政策,否\n'],
  ['gbk', '问题,回答\n备份是否加密,是\n是否有安全政策,否\n'],
  ['cp949', '질문,답변\n백업은 암호화되어 있습니까,예\n보안 정책이 있습니까,아니요\n'],
  ['windows-1252', 'price: €5\n'],
  ['windows-1252', 'plan: “Enterprise”\n'],
  ['windows-1252', 'vendor: Café'],
  ['windows-1252', 'Vendor;Service;Owner\r\nBjørn;Chat;Núñez\r\n€5;Chat;Anaïs\r\nIbáñez;Chat;Zoë\r\n'],
])('reads %s: %j', (encoding, text) => expect(readBack(text, encoding)).toBe(text));

it.each(['utf-8', 'windows-1252'])('reads one accent at either end of a large English file in %s', (encoding) => {
  for (const text of [`Café\n${ENGLISH.repeat(470_000)}`, `${ENGLISH.repeat(470_000)}Café\n`]) {
    expect(readBack(text, encoding) === text).toBe(true);
  }
});

it.each([
  ['windows-1251', 'Мы храним данные тридцать дней'],
  ['shift_jis', '暗号化されています'],
  ['windows-1250', 'Dane są przechowywane wyłącznie w Polsce'],
])('reads two comments in %s among many English questions', (encoding, comment) => {
  const text = `${ENGLISH.repeat(300)}${comment}\n`.repeat(2);
  expect(readBack(text, encoding) === text).toBe(true);
});

it.each(['utf-8', 'utf-16le', 'utf-16be'])('reads %s with and without a byte order mark', (encoding) => {
  for (const text of ['vendor: Example Ltd\n', 'vendor: Café “€5”\n', '質問,回答\nはい,いいえ\n']) {
    expect([readBack(text, encoding), readBack(`\uFEFF${text}`, encoding)]).toEqual([text, text]);
  }
});

it('never misreads valid UTF-8, however short or like another format', () => {
  for (const text of ['', 'é', 'ID3,Name\n', 'MZ: a\n', 'a: +AGE- ~{ab~}', 'a: \x1B$B', 'a \uFFFD b']) {
    expect(readBack(text, 'utf-8')).toBe(text);
  }
  const texts = fc.string({ unit: 'binary' }).filter((text) => !/^\uFEFF|\0/.test(text));
  fc.assert(
    fc.property(texts, (text) => readBack(text, 'utf-8') === text),
    { numRuns: 5000, seed: 1 },
  );
});

it.each([
  ['a PDF', readFileSync('test/released/0.2.0/report.pdf')],
  ['a gzip file', gzipSync(ENGLISH)],
  ['every byte', Uint8Array.from({ length: 1024 }, (_, at) => at % 256)],
  ['zeros', new Uint8Array(100)],
  ['text with a NUL', Buffer.from(`${ENGLISH.repeat(9)}\0${ENGLISH}`)],
])('refuses %s', (_, bytes) => expect(() => read(bytes)).toThrow('not a text file'));

it.each(['', '\uFEFF'])('names the line of a UTF-8 file that is in another encoding, after %j', (mark) => {
  const bytes = Buffer.concat([Buffer.from(`${mark}vendor: Café\n`), Buffer.from('service: Café\n', 'latin1')]);
  expect(() => read(bytes)).toThrow(/file\.csv:2\b.*another encoding/s);
});
