// A thread that writes reports and posts what each one draws. It works apart, so that it warms no cache of the timed one.
import { parentPort, workerData } from 'node:worker_threads';
import { loadBank, renderReport } from '../../../dist/index.js';
import { Canvas } from '../../../dist/report/pdf/canvas.js';

const { within, decoration, text } = Canvas.prototype;
const nodes = new Map();
const open = [];
const inside = (node, draw) => () => {
  open.push(node);
  draw();
  open.pop();
};

// A content is a tree of `{ type, text, style, parts }`, without running heads and repeated table heads.
Object.assign(Canvas.prototype, {
  within(tag, draw, area) {
    if (!nodes.has(tag)) {
      nodes.set(tag, { type: tag.type, text: '', parts: [] });
      open.at(-1).parts.push(nodes.get(tag));
    }
    within.call(this, tag, inside(nodes.get(tag), draw), area);
  },
  decoration(draw, kind) {
    decoration.call(this, inside({ isDecoration: true, parts: [] }, draw), kind);
  },
  text(lines) {
    const runs = open.some(({ isDecoration }) => isDecoration) ? [] : lines.flatMap(({ line }) => line.runs);
    const words = runs.flatMap(({ shaped }) => shaped.glyphs.map((glyph) => glyph.text)).join('');
    for (const node of runs.length > 0 ? open : []) {
      node.text += `${words} `;
      node.style = runs.at(-1).style;
    }
    text.call(this, lines);
  },
});

const { folder, responses, options } = workerData;
const bank = await loadBank(folder);
const contents = [];
for (const response of responses) {
  open.push({ type: 'Document', text: '', parts: [] });
  await renderReport(bank, response, options);
  contents.push(open.pop());
}
parentPort.postMessage(contents);
