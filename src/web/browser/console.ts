// Conveniences only: every page works without this script.

for (const box of document.querySelectorAll('.copy-box')) {
  const input = box.querySelector('input');
  const button = box.querySelector('button');
  // The clipboard exists only under HTTPS and on loopback.
  if (!input || !button || !navigator.clipboard) continue;
  button.hidden = false;
  input.addEventListener('focus', () => input.select());
  button.addEventListener('click', () =>
    navigator.clipboard.writeText(input.value).then(
      () => button.replaceChildren('Copied'),
      () => input.focus(),
    ),
  );
}

// A browser posts a half-typed date as no date at all, which the server cannot tell from an empty field.
for (const form of document.forms) {
  form.addEventListener('submit', (event) => {
    const dates = [...form.querySelectorAll<HTMLInputElement>('input[type=date]')];
    const unfinished = dates.find(({ validity }) => validity.badInput);
    if (!unfinished) return;
    event.preventDefault();
    unfinished.reportValidity();
  });
}

// A file that is dropped anywhere on a page with a drop zone is sent at once, rather than opened by the browser.
const dropTarget = document.querySelector<HTMLInputElement>('.drop-zone input[type=file]');
if (dropTarget) {
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length !== 1) return;
    dropTarget.files = event.dataTransfer.files;
    dropTarget.form?.requestSubmit();
  });
}

// Keeps the progress of long work up to date, and shows the whole page afresh once it is done.
async function follow(progress: Element): Promise<void> {
  const html = await fetch(location.href).then(
    (response) => response.text(),
    () => undefined,
  );
  if (html !== undefined) {
    const next = new DOMParser().parseFromString(html, 'text/html').querySelector('[data-unfinished]');
    if (!next) return location.reload();
    if (!progress.contains(document.activeElement)) progress.replaceChildren(...next.childNodes);
  }
  setTimeout(follow, 1000, progress);
}

const unfinished = document.querySelector('[data-unfinished]');
if (unfinished) setTimeout(follow, 1000, unfinished);
