// The part of the Share panel that saves a range of steps, as a sheet or an animation.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Subject } from '../export/files';
import { type Captioned, gifOf } from '../export/gif';
import { sheetOf } from '../export/sheet';
import { button, toolbar } from '../shell/controls';
import { core } from '../shell/core';
import { jobProgress, notice } from '../shell/displays';
import { grouped } from '../shell/formats';
import { Job, type Run } from '../shell/job';
import type { Session } from '../shell/session';
import type { Content, StepSource } from '../shell/view';
import { fileName } from './downloads';

const MOST_FRAMES = 200;
/** One page of a sheet. */
const USUAL_FRAMES = 12n;

const KINDS = {
  sheet: { extension: 'html', make: sheetOf },
  gif: { extension: 'gif', make: gifOf },
};

type Range = [first: bigint, last: bigint];

/** The steps from the one on screen, or the trace's last few. Step 0 is only an empty board. */
function usualRange({ shown, last }: StepSource): Range {
  const wanted = (shown || 1n) + USUAL_FRAMES - 1n;
  const end = last !== undefined && last < wanted ? last : wanted;
  return [end < USUAL_FRAMES ? 1n : end - USUAL_FRAMES + 1n, end];
}

export class StepExport {
  /** Its value says whether any step of the range exists. */
  private readonly job: Job<boolean>;
  private typed: (string | undefined)[] = [];

  constructor(private readonly session: Session) {
    this.job = new Job(session.pacing, session.work, 'export');
  }

  reset(): void {
    this.job.cancel();
    this.typed = [];
  }

  render(source: StepSource | undefined, subject: Subject): Content {
    const { session, job } = this;
    // The steps to come are the answer to a question.
    if (!source || session.error || !session.isRevealed) {
      job.cancel();
      return nothing;
    }
    const text = session.text.share.steps;
    const texts = usualRange(source).map((step, end) => this.typed[end] ?? `${step}`);
    const range = this.read(texts, source);
    const isBad = typeof range === 'string';
    const complaint = isBad ? range : job.value === false && text.pastTheEnd;
    const fields = [text.from, text.to].map((label, end) => {
      const onInput = (event: Event): void => {
        this.typed = texts.with(end, (event.target as HTMLInputElement).value);
        job.cancel();
        session.requestUpdate();
      };
      return html`<label class="field"><span>${label}</span>
        <input type="text" inputmode="numeric" autocomplete="off" maxlength="40" aria-invalid=${isBad}
          .value=${live(texts[end])} @input=${onInput}></label>`;
    });
    const buttons = (['sheet', 'gif'] as const).map((kind) =>
      button(text[kind], () => isBad || this.save(kind, source, range, subject), {
        icon: 'download',
        disabled: isBad || job.status === 'working',
      }),
    );
    return html`<div class="share-group"><h3>${text.title}</h3>
      <div class="step-range">${fields}</div>${toolbar(buttons)}
      <div role="status">${complaint ? notice(complaint, 'bad') : nothing}</div>
      ${jobProgress(session, job, text.making)}</div>`;
  }

  /** The range, or what is wrong with it. */
  private read(texts: string[], source: StepSource): Range | string {
    const text = this.session.text.share.steps;
    const [from, to] = texts.map((it) => core.readCount(it));
    if (!from || !to || BigInt(from) > BigInt(to)) return text.badRange;
    const [first, end = BigInt(to)] = [BigInt(from), source.last];
    const last = BigInt(to) < end ? BigInt(to) : end;
    if (first > last) return text.pastTheEnd;
    return last - first < MOST_FRAMES ? [first, last] : text.tooMany(MOST_FRAMES);
  }

  private save(kind: keyof typeof KINDS, source: StepSource, range: Range, subject: Subject): void {
    const { session } = this;
    const [first, last] = range;
    let reached: bigint | undefined;
    async function* captioned(run: Run): AsyncGenerator<Captioned> {
      for await (const { step, ...frame } of source.frames(run, first)) {
        yield { ...frame, heading: session.text.share.steps.step(grouped(step)) };
        reached = step;
        run.progress(Number(step - first + 1n) / Number(last - first + 1n));
        if (step === last) return;
      }
    }
    this.job.cancel();
    this.job.start(kind, async (run) => {
      const file = await KINDS[kind].make(captioned(run), subject, session.lang);
      if (reached === undefined) return false;
      const name = fileName(session, KINDS[kind].extension).replace('.', `-${first}-${reached}.`);
      session.download(name, file);
      return true;
    });
  }
}
