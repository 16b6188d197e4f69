// A framed page speaks SPLICE to its host: it asks for its height, and reports and restores its state.
import type { Gradebook } from './gradebook';

/** Changes come in bursts, and each measuring lays the page out twice. */
const MEASURE_DELAY_MS = 100;
/** Hosts keep states in a database column, so a longer answer is left out. Any program fits. */
const LONGEST_KEPT_ANSWER = 65_536;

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
  let [asked, isScheduled] = [0, false];
  const measure = (): void => {
    isScheduled = false;
    if (!element.shadowRoot?.querySelector('.layout, .lesson, [role=alert]')) return;
    element.dataset.framed = 'measuring';
    const height = Math.ceil(element.getBoundingClientRect().height);
    element.dataset.framed = '';
    if (height === 0 || height === asked) return;
    asked = height;
    // With no width, which hosts would fix in pixels.
    post('lti.frameResize', { height });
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

function stateFromHost(): Promise<unknown> {
  const id = post('SPLICE.getState');
  return new Promise((resolve) => {
    addEventListener('message', ({ source, data }) => {
      const isReply = data?.subject === 'SPLICE.getState.response' && data.message_id === id;
      if (source === parent && isReply) resolve(data.state);
    });
  });
}

/** Hosts store every report as an answer, and may grade the first, so nothing else is reported. */
export const spliceHost: Gradebook = {
  state: stateFromHost,
  keep(state, isMarked) {
    if (!isMarked) return {};
    const isTooLong = state.answer.length > LONGEST_KEPT_ANSWER;
    const kept = isTooLong ? { ...state, answer: '' } : state;
    post('SPLICE.reportScoreAndState', { score: state.best, state: kept });
    return { kept, trouble: isTooLong ? 'tooLong' : undefined };
  },
};
