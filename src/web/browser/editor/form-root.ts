/** Gives the place for the form's markup. A shadow root keeps the form's style apart from the console's. */
export function formRootIn(holder: HTMLElement) {
  const root = holder.attachShadow({ mode: 'open' });
  const style = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '/assets/form.css' });
  const content = Object.assign(document.createElement('div'), { id: 'form' });
  root.append(style, content);
  return { root, style, content };
}
