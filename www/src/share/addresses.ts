// Where the full page is, for links that lead out of a figure.

import topLevelDomains from 'tlds';

/** Top-level domains that are far more often the ends of files' names. */
const FILE_ENDINGS = ['md', 'mov', 'py', 'zip'];

function parsed(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** The full page's address, if it has one that a link may safely lead to. */
export function fullPageOf(element: HTMLElement): URL | undefined {
  const given = element.hasAttribute('data-page') ? location.href : element.getAttribute('page');
  const url = given ? (parsed(given) ?? parsed(given, document.baseURI)) : undefined;
  return url && ['https:', 'http:', 'file:'].includes(url.protocol) ? url : undefined;
}

/** An address as someone types it, perhaps without its scheme. */
export function typedAddress(text: string): URL | undefined {
  const address = text.trim();
  if (/\s/.test(address)) return undefined;
  const hasScheme = /^[a-z]+:(?!\d)/i.test(address);
  const url = parsed(hasScheme ? address : `https://${address}`);
  if (!url || !['https:', 'http:'].includes(url.protocol)) return undefined;
  if (/(\.(html?|js|php|aspx?|pdf|txt)|^https?)$/.test(url.hostname)) return undefined;
  // A file's name, a number or a lone word would pass for a host.
  const [, ending = ''] = address.toLowerCase().match(/^[^/:?#]+\.([^./:?#]+)/) ?? [];
  const isDomain = topLevelDomains.includes(ending) && !FILE_ENDINGS.includes(ending);
  const isNumbered = /^\d+(\.\d+){3}\b/.test(address);
  return hasScheme || isDomain || isNumbered || /^([\w.-]+\.)?localhost\b/.test(address)
    ? url
    : undefined;
}

/** Whether only this computer can open it. */
export function isLocal({ protocol, hostname }: URL): boolean {
  return (
    protocol === 'file:' || /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname)
  );
}
