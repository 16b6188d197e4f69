// Which exercise a program is judged on, and under which form of input. Both are found if not chosen.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type {
  CodeState,
  InputForm,
  JudgingChoices,
  ProgramExercise,
  Template,
} from '../shell/core';
import type { Content, Host } from '../shell/view';

export class Choices {
  private exercise: ProgramExercise | undefined;
  private input: Template | undefined;

  constructor(
    private readonly host: Host,
    private readonly onChange: () => void,
  ) {}

  /** A question sets the exercise, and gives credit for every case. */
  for({ puzzle, exercise }: CodeState): JudgingChoices {
    return this.host.quiz
      ? { puzzle, exercise, input: undefined, keepsGoing: true }
      : { puzzle, exercise: this.exercise, input: this.input, keepsGoing: false };
  }

  /** `found` is the form that the last run was judged under. */
  render({ forms }: CodeState, found: InputForm | undefined): Content {
    const text = this.host.text.code;
    const exercises = [...new Set(forms.flatMap(({ exercise }) => exercise ?? []))];
    const offered = forms.filter(
      ({ exercise }) => !this.exercise || !exercise || exercise === this.exercise,
    );
    const formName = ({ template }: InputForm): string => text.form(template.text);
    const exercise = this.select(
      text.exercise,
      text.automatic(found && text.exercises[found.exercise ?? 'own']),
      exercises.map((each) => [text.exercises[each], each === this.exercise]),
      (index) => {
        this.exercise = exercises[index];
        this.input = undefined;
      },
    );
    const form = this.select(
      text.inputForm,
      text.automatic(found && !this.input ? formName(found) : undefined),
      offered.map((each) => [formName(each), each.template.text === this.input?.text]),
      (index) => {
        this.input = offered[index]?.template;
      },
    );
    return [exercises.length > 1 ? exercise : nothing, form];
  }

  private select(
    label: string,
    automatic: string,
    options: [string, boolean][],
    choose: (index: number) => void,
  ): Content {
    const onChange = ({ target }: Event): void => {
      choose((target as HTMLSelectElement).selectedIndex - 1);
      this.onChange();
    };
    const all: [string, boolean][] = [
      [automatic, options.every(([, isChosen]) => !isChosen)],
      ...options,
    ];
    return html`<label class="field"><span>${label}</span><select @change=${onChange}>
      ${all.map(([name, isChosen]) => html`<option .selected=${live(isChosen)}>${name}</option>`)}
    </select></label>`;
  }
}
