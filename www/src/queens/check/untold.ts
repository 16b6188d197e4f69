// A verdict for a student whose question is still open.
import type { QueensFault } from '../../shell/core';
import type { QueensResult } from './checking';

function withoutAnswer(fault: QueensFault): QueensFault {
  const { flaw } = fault;
  if (flaw.kind === 'missing')
    return { ...fault, queens: undefined, flaw: { ...flaw, count: undefined } };
  return 'expected' in flaw ? { ...fault, flaw: { ...flaw, expected: '' } } : fault;
}

/** Nothing in it gives the count, or a placement that the student lacks. A right count is blank. */
export function untold(result: QueensResult): QueensResult {
  const { verdict, diagnosis } = result;
  if (!verdict) return result;
  const remark =
    verdict.remark && 'count' in verdict.remark
      ? { ...verdict.remark, count: undefined }
      : verdict.remark;
  const matches = diagnosis.matches.map((match) =>
    JSON.stringify(match.example?.evidence.case) === JSON.stringify(verdict.case)
      ? { ...match, example: undefined }
      : match,
  );
  return {
    ...result,
    verdict: { ...verdict, remark, faults: verdict.faults.map(withoutAnswer) },
    diagnosis: { ...diagnosis, matches },
    tableToFill: undefined,
    caseToList: undefined,
  };
}
