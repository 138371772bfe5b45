// Each of these is sent to the browser as text, so it can use nothing else in this file.

/** Notes the page's errors, and keeps the files that it saves instead of downloading them. */
export function watchPage() {
  if (window.watched) return;
  const watched = (window.watched = { faults: [], saved: [] });
  addEventListener('error', ({ message }) => watched.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => watched.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => watched.faults.push(event.violatedDirective));
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  const { click } = HTMLAnchorElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) watched.saved.push(blobs.get(this.href));
    else click.call(this);
  };
}

/** The middle of the first control with such a name that a finger could reach, once it has stopped moving. */
export async function placeOfControl(pattern: string) {
  const nameOf = (control) =>
    (control.getAttribute('aria-label') ?? control.innerText).replace(/\s+/g, ' ').trim();
  const controls = [...document.querySelectorAll('button, a, label, summary')].filter(
    (control) => control.getClientRects().length > 0 && !control.matches(':disabled, [aria-disabled=true]'),
  );
  const middleOf = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  for (const control of controls.filter((each) => new RegExp(pattern).test(nameOf(each)))) {
    control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const place = middleOf(control);
    // Also longer than the time in which the page takes a second tap for a double one.
    await new Promise((resolve) => setTimeout(resolve, 400));
    if (`${middleOf(control)}` === `${place}` && control.contains(document.elementFromPoint(...place)))
      return place;
  }
  throw new Error(`No control ${pattern} can be reached among: ${controls.map(nameOf).join(' | ')}`);
}

export function chooseFile(selector: string, name: string, text: string) {
  const input = document.querySelector(selector);
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], name));
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}
