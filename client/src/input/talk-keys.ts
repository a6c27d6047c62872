// The keys that answer a townsperson. While there are choices, they do nothing else.

import { makeMove, moves, numberKeyOf, pointBy } from '../state/conversation';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Returns whether the conversation has taken the key. */
export function answerByKey({ code, repeat }: Pick<KeyboardEvent, 'code' | 'repeat'>): boolean {
  if (moves.value.length === 0) return false;
  const step = STEPS[code];
  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  if (step) pointBy(step);
  else if (digit && !repeat) makeMove(moves.value.find((move) => numberKeyOf(move) === Number(digit)));
  return step !== undefined || digit !== undefined;
}
