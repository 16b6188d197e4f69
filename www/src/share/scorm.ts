// A question as a SCORM 1.2 package: one zip, with the page, its manifest and any runtime.

import { strToU8, Zip, ZipDeflate } from 'fflate';
import { html, nothing } from 'lit';
import { runtimeFiles, Unavailable } from '../sandbox/download';
import { button } from '../shell/controls';
import type { ProgramLanguage } from '../shell/core';
import { notice } from '../shell/displays';
import { escapeMarkup } from '../shell/markup';
import type { Params } from '../shell/params';
import type { Session } from '../shell/session';
import type { Content } from '../shell/view';
import { fileName } from './downloads';

const LONGEST_TITLE = 200;

function manifest(identifier: string, title: string, files: string[]): string {
  const heading = `<title>${escapeMarkup(title.slice(0, LONGEST_TITLE))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">${heading}
      <item identifier="question" identifierref="page">${heading}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((name) => `      <file href="${name}"/>\n`).join('')}    </resource>
  </resources>
</manifest>
`;
}

async function packageOf(
  page: string,
  title: string,
  language: ProgramLanguage | undefined,
): Promise<Blob> {
  const [chunks, names]: [BlobPart[], string[]] = [[], []];
  const zip = new Zip((_, chunk) => chunks.push(chunk as BlobPart));
  const add = (name: string, content: string): void => {
    const file = new ZipDeflate(name, { level: 1 });
    zip.add(file);
    file.push(strToU8(content), true);
    names.push(name);
  };
  add('index.html', page);
  if (language) for await (const file of runtimeFiles(language)) add(...file);
  add('imsmanifest.xml', manifest(`boardcover-${Date.now().toString(36)}`, title, names));
  zip.end();
  return new Blob(chunks, { type: 'application/zip' });
}

export class ScormExport {
  private isWorking = false;
  private failure: Unavailable | undefined;

  constructor(private readonly session: Session) {}

  /** `page` makes the HTML file that has these attributes. */
  button(
    link: Params,
    title: string,
    page: (attributes: Record<string, string>) => string,
  ): Content {
    const { session } = this;
    const text = session.text.share;
    const language =
      link.view === 'code' ? ((link.listing ?? 'python') as ProgramLanguage) : undefined;
    const save = async (): Promise<void> => {
      [this.isWorking, this.failure] = [true, undefined];
      session.requestUpdate();
      try {
        const zip = await packageOf(page({ ...link, 'data-scorm': '' }), title, language);
        session.download(fileName(session, 'zip', 'scorm'), zip);
      } catch (error) {
        this.failure = error instanceof Unavailable ? error : new Unavailable('broken', `${error}`);
      }
      this.isWorking = false;
      session.requestUpdate();
    };
    return button(this.isWorking ? text.packing : text.scorm, save, {
      icon: 'download',
      disabled: this.isWorking,
    });
  }

  complaint(): Content {
    const { failure } = this;
    const words = failure && this.session.text.code.unavailable[failure.kind](failure.message);
    return words ? html`<div role="alert">${notice(words, 'bad')}</div>` : nothing;
  }
}
