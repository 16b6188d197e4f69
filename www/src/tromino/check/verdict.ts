// A tiling's verdict in words.
import { type Finding, findingList, matchCard, sentences } from '../../check/findings';
import type { Fault, Judged, Square } from '../../shell/core';
import { bigAnswer } from '../../shell/displays';
import { grouped, sizeName, squareName } from '../../shell/formats';
import type { Content, Host } from '../../shell/view';

export function headline(host: Host, { verdict }: Judged): Content {
  const { size, hole, pieces, faults, faultCount } = verdict;
  const text = host.text.trominoCheck;
  return faults.length === 0
    ? bigAnswer(text.valid, text.facts(sizeName(size), pieces, hole && squareName(hole)), 'good')
    : bigAnswer(grouped(faultCount), text.faults(faultCount, sizeName(size)), 'bad');
}

/** `pointing` makes a finding of a sentence and the squares to ring for it. */
export function findings(
  host: Host,
  { verdict, code }: Judged,
  pointing: (words: string, squares: Square[]) => Finding,
): Content {
  const { faults, faultCount, divideAndConquer, remark, mistakes, firstWrongCall: call } = verdict;
  const text = host.text.trominoCheck;
  const describe = (fault: Fault): Finding => {
    const { cause, squares } = fault;
    const other = cause.kind === 'stray' ? cause.piece : cause.kind === 'wrongHole' && cause.asked;
    return pointing(text.fault(fault), other ? [...squares, other] : squares);
  };
  const parting = call ? [pointing(text.firstWrongCall(call), call.piece)] : [];
  return [
    sentences(verdict.guessedHole && text.guessedHole(verdict.guessedHole)),
    mistakes.map((mistake, index) => matchCard(host, text.mistake(mistake), code[index])),
    findingList([...parting, ...faults.map(describe)]),
    sentences(
      faultCount !== `${faults.length}` && text.moreFaults(faults.length),
      divideAndConquer !== undefined && text.divided(divideAndConquer),
      remark && text.remark(remark),
    ),
  ];
}
