// Puts a view's parts in the same places, whichever view it is.
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { button } from './controls';
import type { ParamError } from './core';
import { notice } from './displays';
import { describeError } from './input-errors';
import { viewOf } from './params';
import type { Session } from './session';
import type { Stage } from './stage';
import { type Content, errorIn, type Outcome, type Parts } from './view';

function problem(session: Session, error: ParamError): TemplateResult {
  const { name } = error.param;
  const reset = button(session.text.errors.reset(name), () => session.reset(name));
  return html`<div id="problem" data-successor="#field-${name}" role="alert">${notice(describeError(session.lang, error), 'bad', reset)}</div>`;
}

function summary(session: Session, parts: Parts, outcome: Outcome): TemplateResult {
  const text = session.text.shell;
  const reveal = button(text.reveal, () => session.reveal(), { primary: true });
  const advice =
    parts.advice && !session.isCompact ? html`<p class="intro">${parts.advice}</p>` : undefined;
  // Busy while it works, so that a screen reader says the answer and not every count on the way.
  return html`<h2 class="question">${parts.question}</h2>
    ${parts.intro && !session.isCompact ? html`<div class="intro">${parts.intro}</div>` : nothing}
    ${parts.asking ?? nothing}
    <div class="answer" tabindex="-1" role="status" aria-busy=${outcome.status === 'working'}>${session.isRevealed ? parts.answer : session.quiz ? nothing : reveal}</div>
    <div class="note">${parts.note ?? nothing}${session.pacing.hasReplacedWorker ? html`<p class="quiet" role="alert">${text.workerReplaced}</p>` : nothing}</div>
    ${advice || parts.remedies ? html`<div class="advice">${advice}${parts.remedies}</div>` : nothing}`;
}

export function layout(
  session: Session,
  parts: Parts,
  stage: Stage,
  footer: Content,
): TemplateResult {
  const outcome = session.outcome();
  const error = errorIn(outcome);
  const whenFull = (content: Content | undefined): Content =>
    session.isCompact ? nothing : (content ?? nothing);
  if (parts.article && !error) return html`${parts.article}`;
  // A link may unfold the options, but only the reader folds them.
  const options =
    parts.options &&
    html`<details class="options" ?open=${parts.areOptionsInUse || noChange}><summary>${session.text.shell.options}</summary><div class="controls">${parts.options}</div></details>`;
  const keys =
    parts.keys &&
    html`<details><summary>${session.text.shell.keys}</summary><div class="quiet">${parts.keys}</div></details>`;
  const controls =
    parts.controls === nothing ? nothing : html`<div class="controls">${parts.controls}</div>`;
  // A compact figure is all in sight, so its board can come first. Options need room to unfold.
  const leads = controls !== nothing && (!session.isCompact || parts.layout === 'checking');
  const hasRoom = leads && (parts.layout ?? 'wide') === 'wide';
  const classes = classMap({
    'has-workings': Boolean(parts.workings),
    asking: Boolean(session.quiz),
    'no-board': Boolean(parts.isBoardEmpty),
  });
  return html`<div class="layout ${classes}" data-layout=${parts.layout ?? nothing} data-view=${viewOf(session.reading)}>
    ${leads ? html`<div class="settings">${controls}${hasRoom ? whenFull(options) : nothing}</div>` : nothing}
    <div class="summary">${error ? problem(session, error) : summary(session, parts, outcome)}</div>
    ${parts.areas ?? nothing}
    <div class="figure">
      ${parts.stage ? html`<div class="own-stage" ?inert=${Boolean(error)}>${parts.stage}</div>` : stage.render(session, parts.board, Boolean(error))}
      <div class="under-board" ?inert=${Boolean(error)}>${parts.underBoard ?? nothing}</div>
    </div>
    <div class="beside-board" ?inert=${Boolean(error)}>${parts.workings ?? nothing}</div>
    <div class="panel">
      ${leads ? nothing : controls}${parts.actions ? html`<div class="controls">${parts.actions}</div>` : nothing}
      ${whenFull(parts.side)}${hasRoom ? nothing : whenFull(options)}
      <div class="folded">${whenFull(keys)}${error ? nothing : stage.textEquivalent(session, parts.board)}</div>${footer}
    </div>
    ${whenFull(parts.below && html`<div class="below" ?inert=${Boolean(error)}>${parts.below}</div>`)}
  </div>`;
}
