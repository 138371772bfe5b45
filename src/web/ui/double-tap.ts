// One tap, one act, on every screen: the second tap of a double tap does nothing, whatever lies under it by then.

/** In milliseconds. Phones allow as long for their own double taps. */
const DOUBLE_TAP_TIME = 300;
/** How far a thumb strays between two taps, in pixels. */
const REACH = 20;

const CONTROLS = 'button, a, label, summary, [type=checkbox], [type=radio], [role=button], .chart';
export const REPEATING_KEY = '[data-repeats]';

interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  /** The key that was tapped, with its place, if it is one that takes every tap. */
  readonly key: { readonly element: Element; readonly box: DOMRect } | null;
}

/** It lies on the spot that was tapped, so that nothing beneath takes the focus, opens a list or begins a drag. */
const shield = document.createElement('div');
shield.className = 'tap-shield';
let lifting: ReturnType<typeof setTimeout> | undefined;

/** All that is outside the top sheet is inert, so the shield must follow as sheets open and close. */
export function moveShieldToTop(): void {
  if (lifting === undefined) return;
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(shield);
}

function cover({ x, y }: Tap): void {
  clearTimeout(lifting);
  lifting = setTimeout(() => {
    lifting = undefined;
    shield.remove();
  }, DOUBLE_TAP_TIME);
  const size = `${2 * REACH}px`;
  Object.assign(shield.style, { left: `${x - REACH}px`, top: `${y - REACH}px`, width: size, height: size });
  moveShieldToTop();
}

function tapOf({ timeStamp, clientX, clientY }: MouseEvent, target: Element): Tap {
  const element = target.closest(REPEATING_KEY);
  const key = element && { element, box: element.getBoundingClientRect() };
  return { time: timeStamp, x: clientX, y: clientY, key };
}

function isNear({ x, y }: Pick<Tap, 'x' | 'y'>, { clientX, clientY }: MouseEvent): boolean {
  return Math.max(Math.abs(clientX - x), Math.abs(clientY - y)) < REACH;
}

/** By the events' own clock, since a busy page hears of the second tap late. */
function follows(first: Tap, event: MouseEvent): boolean {
  return event.timeStamp - first.time < DOUBLE_TAP_TIME && isNear(first, event);
}

/** The repeating key under a second tap, if the first tap was on it or its neighbour, and it has not moved since. */
function keyRepeated({ key }: Tap, { clientX, clientY }: MouseEvent): HTMLElement | null {
  if (!key?.element.isConnected) return null;
  const { x, y } = key.element.getBoundingClientRect();
  if (Math.hypot(x - key.box.x, y - key.box.y) > REACH / 2) return null;
  const beneath = document.elementsFromPoint(clientX, clientY).find((each) => each !== shield);
  const found = beneath?.closest<HTMLElement>(REPEATING_KEY);
  return found?.parentElement === key.element.parentElement ? found : null;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function guardTaps(): void {
  let latest: Tap | null = null;
  /** The tap that the press under way is the second of. */
  let doubled: Tap | null = null;
  let pressed: PointerEvent | null = null;
  const remember = (event: MouseEvent, target: Element): void => cover((latest = tapOf(event, target)));
  const press = (event: PointerEvent): void => {
    pressed = event;
    doubled = latest && (event.target === shield || follows(latest, event)) ? latest : null;
  };
  const click = (event: MouseEvent): void => {
    // A click from a key, a script or a screen reader has no place.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    if (doubled === null) {
      // A drag of the chart ends in a click too, and the wheel must work straight after it.
      if (pressed && !isNear(pressed, event) && event.target.closest('.chart')) return;
      if (event.target.matches('dialog') || event.target.closest(CONTROLS)) remember(event, event.target);
      return;
    }
    ignore(event);
    const key = keyRepeated(doubled, event);
    doubled = null;
    if (key === null) return;
    remember(event, key);
    key.click();
  };
  addEventListener('pointerdown', press, true);
  addEventListener('mousedown', (event) => doubled && ignore(event), true);
  addEventListener('click', click, true);
}

/** The last key that was let through; `dice` just after a roll's last die. */
let latestKey: KeyboardEvent | 'dice' | null = null;

/** A sheet of dice closes at its last die. An Enter meant to confirm them must not press what then has the focus. */
export function ignoreEnterAfterDice(): void {
  latestKey = 'dice';
}

function isDoubled(event: KeyboardEvent, target: Element): boolean {
  if (latestKey === 'dice') return true;
  if (target === latestKey?.target && target.matches(REPEATING_KEY)) return false;
  return (
    event.repeat || (latestKey?.key === event.key && event.timeStamp - latestKey.timeStamp < DOUBLE_TAP_TIME)
  );
}

function guardKeys(): void {
  const press = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (!(target instanceof Element)) return;
    const acts = key === 'Enter' ? !target.matches('textarea') : key === ' ' && target.closest(CONTROLS);
    if (acts && isDoubled(event, target)) ignore(event);
    if (!event.defaultPrevented || latestKey === 'dice') latestKey = event;
  };
  addEventListener('keydown', press, true);
  addEventListener('pointerdown', () => (latestKey = null), true);
}

export function guardAgainstDoubleTaps(): void {
  guardTaps();
  guardKeys();
}
