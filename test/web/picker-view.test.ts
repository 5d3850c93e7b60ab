import { expect, it } from 'vitest';
import { pickerView } from '../../src/web/views/picker.js';

it("keeps a question's wording inside the attribute that offers it to the picker", () => {
  const pickables = [{ id: 'q', label: `It's <b> &amp; "more" \\' onclick='x`, group: '', tests: [], options: [] }];
  const [, json] = /^'([^'<&]*)'$/.exec(String(pickerView({ pickables }).pickables));
  expect(JSON.parse(json)).toEqual(pickables);
});
