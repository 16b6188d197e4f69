// The ways that every view shows an answer, progress and a legend.
import { html, nothing, type TemplateResult } from 'lit';
import { button } from './controls';
import { type Paint, STYLE } from './core';
import { roughDuration } from './duration';
import type { Job } from './job';
import { cssColour } from './palette';
import { styles } from './style-directive';
import type { Content, Host } from './view';

/** A thousand years, past which an estimate says nothing more. */
const AGES_SECONDS = 31_557_600_000;

/** Work that is done this soon shows no progress, and leaves what is on screen alone. */
export const CALM_MS = 200;

type Tone = 'good' | 'bad' | 'pending';

/** The answer in large type, and the few words that complete it. */
export function bigAnswer(figure: string, words: Content = nothing, tone?: Tone): TemplateResult {
  const length = figure.length > 30 ? 'huge' : figure.length > 12 ? 'long' : '';
  return html`<p class="big ${tone ?? ''}"><strong class=${length}>${figure}</strong> <span>${words}</span></p>`;
}

/** Stands for an answer that has not come yet. */
export const PENDING = bigAnswer('…', nothing, 'pending');

/** A message that stands out, with what to do about it. */
export function notice(message: Content, tone?: 'bad', ...actions: Content[]): TemplateResult {
  return html`<div class="notice ${tone ?? ''}"><p>${message}</p>${actions}</div>`;
}

/** Why the answer is none. */
export function reason(message: string): TemplateResult {
  return html`<p class="reason">${message}</p>`;
}

/**
 * Progress and Stop while a job works, and the way on once it has stopped or failed.
 * Its `companions` stop and carry on with it.
 */
export function jobProgress(
  host: Host,
  job: Job<unknown>,
  doing?: string,
  companions: Job<unknown>[] = [],
): Content {
  const text = host.text.shell;
  if (job.status === 'failed') {
    const retry = button(text.retry, () => job.resume());
    return html`<div role="alert">${notice(`${text.faults[job.fault?.kind ?? 'died']} ${job.fault?.cause ?? ''}`, 'bad', retry)}</div>`;
  }
  if (job.status !== 'working' && job.status !== 'stopped') return nothing;

  const isWorking = job.status === 'working';
  const { share, secondsLeft } = job;
  const stopOrResume = (): void => {
    for (const each of [job, ...companions]) each[isWorking ? 'stop' : 'resume']();
  };
  const facts = [
    isWorking ? '' : text.stopped,
    doing ?? (isWorking ? text.counting : ''),
    share === undefined ? '' : `${Math.min(99, Math.floor(share * 100))}%`,
    secondsLeft === undefined || !isWorking
      ? ''
      : secondsLeft > AGES_SECONDS
        ? text.agesLeft
        : text.timeLeft(roughDuration(host.lang, secondsLeft)),
  ];
  return html`<div class="progress">
    <div><progress aria-label=${text.progress} value=${share ?? 0}></progress>
      <small>${facts.filter(Boolean).join(' · ')}</small></div>
    ${button(isWorking ? text.stop : text.resume, stopOrResume)}
  </div>`;
}

export function swatch(paint: Paint): TemplateResult {
  return html`<i class="swatch" ${styles({ background: cssColour(paint) })}></i>`;
}

/** What each mark on the board means. */
export function legend(entries: [mark: Content, meaning: Content][]): TemplateResult {
  return html`<ul class="legend">${entries.map(([mark, meaning]) => html`<li>${mark}${meaning}</li>`)}</ul>`;
}

/** The ramp, between what its two ends stand for. */
export function rampLegend(title: string, least: string, most: string): TemplateResult {
  const shades = Array.from({ length: STYLE.rampSteps }, (_, step) => swatch(step));
  return html`<p class="legend"><span>${title}</span><span>${least}<span class="ramp">${shades}</span>${most}</span></p>`;
}
