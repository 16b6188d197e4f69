// A framed page speaks SPLICE to its host: it asks for its height, and reports and restores its state.
import type { Attempt } from '../shell/attempts';

/** Changes come in bursts, and each measuring lays the page out twice. */
const MEASURE_DELAY_MS = 100;

const idPrefix = `boardcover-${Math.random().toString(36).slice(2)}`;
let messagesSent = 0;

function post(subject: string, fields: object = {}): string {
  messagesSent += 1;
  const id = `${idPrefix}-${messagesSent}`;
  // Any site may frame the page, and a sandboxed host has no origin to name.
  parent.postMessage({ subject, message_id: id, ...fields }, '*');
  return id;
}

/** Asks for the height that the figure would take if the frame left it free, whenever that changes. */
export function askForHeight(element: HTMLElement): void {
  let [asked, isScheduled] = ['', false];
  const measure = (): void => {
    isScheduled = false;
    element.dataset.framed = 'measuring';
    const size = { height: Math.ceil(element.getBoundingClientRect().height), width: innerWidth };
    element.dataset.framed = '';
    if (size.height === 0 || JSON.stringify(size) === asked) return;
    asked = JSON.stringify(size);
    post('lti.frameResize', size);
  };
  const schedule = (): void => {
    if (!isScheduled) setTimeout(measure, MEASURE_DELAY_MS);
    isScheduled = true;
  };
  element.dataset.framed = '';
  new ResizeObserver(schedule).observe(element);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(schedule).observe(element.shadowRoot as ShadowRoot, everything);
}

/** Settles with whatever the host kept, which may be anything, or never. */
export function stateFromHost(): Promise<unknown> {
  const id = post('SPLICE.getState');
  return new Promise((resolve) => {
    addEventListener('message', ({ source, data }) => {
      const isReply = data?.subject === 'SPLICE.getState.response' && data.message_id === id;
      if (source === parent && isReply) resolve(data.state);
    });
  });
}

export function reportToHost(score: number, state: Attempt): void {
  post('SPLICE.reportScoreAndState', { score, state });
}
