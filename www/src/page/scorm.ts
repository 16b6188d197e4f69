// A page in a SCORM 1.2 package tells its course the score, and keeps its state there.
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import type { Gradebook, State } from './gradebook';

const LONGEST_SUSPEND_DATA = 4096;

/** A call that fails gives "false". */
interface Api {
  LMSInitialize(none: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(none: ''): string;
  LMSFinish(none: ''): string;
}

/** In `start` or a window around it. */
function apiAround(start: Window | null): Api | undefined {
  for (let each = start; each; each = each.parent === each ? null : each.parent) {
    try {
      const { API } = each as Window & { API?: Api };
      if (API?.LMSInitialize) return API;
    } catch {
      // A window of another origin. The next may be ours again.
    }
  }
  return undefined;
}

/** In ASCII, since courses count other characters in different ways. */
function packed(state: State): string {
  return btoa(strFromU8(zlibSync(strToU8(JSON.stringify(state)), { level: 9 }), true));
}

function unpacked(data: string): unknown {
  try {
    return JSON.parse(strFromU8(unzlibSync(strToU8(atob(data), true))));
  } catch {
    return undefined;
  }
}

/** The course that launched the page, if there is one. */
export function scormCourse(): Gradebook | undefined {
  const api = apiAround(window) ?? apiAround(window.top?.opener ?? null);
  if (!api) return undefined;
  // It fails if a reload has left the course open, which does no harm.
  api.LMSInitialize('');
  const get = (name: string): string => `${api.LMSGetValue(`cmi.${name}`)}`;
  // At once, since a browser may drop what is sent as a window closes.
  const commit = (values: Record<string, string>): boolean =>
    [
      ...Object.entries(values).map(([name, value]) => api.LMSSetValue(`cmi.${name}`, value)),
      api.LMSCommit(''),
    ].every((result) => `${result}` === 'true');
  const isNew = get('core.lesson_status') === 'not attempted';
  commit({ 'core.exit': 'suspend', ...(isNew && { 'core.lesson_status': 'incomplete' }) });
  addEventListener('pagehide', ({ persisted }) => {
    api.LMSCommit('');
    if (!persisted) api.LMSFinish('');
  });
  return {
    state: async () => unpacked(get('suspend_data')),
    keep(state, isMarked) {
      const data = packed(state);
      const fits = data.length <= LONGEST_SUSPEND_DATA;
      // The course's own score may be of a state that was too long to keep.
      const raw = Math.max(Math.round(100 * state.best), Number(get('core.score.raw')) || 0);
      const isTaken = commit({
        ...(fits && { suspend_data: data }),
        ...(isMarked && {
          'core.score.min': '0',
          'core.score.max': '100',
          'core.score.raw': `${raw}`,
        }),
        ...(isMarked && state.isOver && { 'core.lesson_status': 'completed' }),
      });
      if (!isTaken) return { trouble: 'refused' };
      return fits ? { kept: state } : { trouble: 'tooLong' };
    },
  };
}
