// Pressing the mouse takes the focus from a field, which saves it. If the page moved then, the click would miss.

/** A menu that opens keeps the release of the button to itself. */
const LONGEST_CLICK = 1000;

let click = Promise.resolve();

document.addEventListener(
  'pointerdown',
  () => {
    click = new Promise((resolve) => {
      document.addEventListener('click', () => setTimeout(resolve), { capture: true, once: true });
      setTimeout(resolve, LONGEST_CLICK);
    });
  },
  { capture: true },
);

/** Wait for this before changing the page. */
export const clickEnded = (): Promise<void> => click;
