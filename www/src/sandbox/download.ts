// Fetches a runtime from beside the page or script. Only a classic script can do so under file://.
import type { ProgramLanguage } from '../shell/core';
import type { Archive } from './protocol';
import { scriptHolding } from './script';

/** Read at once, since only a script that is running can tell where it came from. */
const OWN_ADDRESS = (document.currentScript as HTMLScriptElement | null)?.src;

/** Why a runtime cannot be had: a file, a directive of the host's policy, or an error of its own. */
export class Unavailable extends Error {
  constructor(
    readonly kind: 'missing' | 'blocked' | 'broken',
    detail: string,
  ) {
    super(detail);
  }
}

/** What a runtime's first file holds. The others hold the parts of its large archive. */
interface Index {
  program: string;
  small: Archive;
  sizes: Archive['sizes'];
  partCount: number;
  /** The text of boardcover-licences.txt, which a page under file:// could not read. */
  licences: string;
}

/** Each file hands what it holds to its own script element. */
function contentOf<Content>(name: string): Promise<Content> {
  const script: HTMLScriptElement & { content?: Content } = document.createElement('script');
  script.src = new URL(name, OWN_ADDRESS || document.baseURI).href;
  const listening = new AbortController();
  return new Promise<Content>((resolve, reject) => {
    const onViolation = ({ blockedURI, disposition }: SecurityPolicyViolationEvent): void => {
      if (disposition === 'enforce' && script.src.startsWith(blockedURI))
        reject(new Unavailable('blocked', `script-src ${new URL('.', script.src)}`));
    };
    addEventListener('securitypolicyviolation', onViolation, listening);
    // A moment later, since the event that blames the policy may follow the error.
    const fail = (): unknown =>
      setTimeout(() => reject(new Unavailable('missing', script.src)), 100);
    script.onload = () => (script.content ? resolve(script.content) : fail());
    script.onerror = fail;
    document.head.append(script);
  }).finally(() => {
    listening.abort();
    script.remove();
  });
}

export async function download(
  language: ProgramLanguage,
  onProgress: (share: number) => void,
): Promise<{ program: string; archives: Archive[] }> {
  const { program, small, sizes, partCount } = await contentOf<Index>(`boardcover-${language}.js`);
  const parts: string[] = [];
  while (parts.length < partCount) {
    onProgress(parts.length / partCount);
    parts.push(await contentOf<string>(`boardcover-${language}-${parts.length + 1}.js`));
  }
  onProgress(1);
  return { program, archives: [small, { sizes, parts }] };
}

/** The name and the text of each of a runtime's files, to copy them elsewhere. */
export async function* runtimeFiles(language: ProgramLanguage): AsyncGenerator<[string, string]> {
  const index = await contentOf<Index>(`boardcover-${language}.js`);
  yield ['boardcover-licences.txt', index.licences];
  yield [`boardcover-${language}.js`, scriptHolding(index)];
  for (let part = 1; part <= index.partCount; part++) {
    const name = `boardcover-${language}-${part}.js`;
    yield [name, scriptHolding(await contentOf(name))];
  }
}
