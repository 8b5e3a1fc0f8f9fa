// Rewrites the engine's exception handlers into a form that means the same, and that every browser runs rightly.
//
// The interpreter of WebKitGTK 2.50, which is that of Safari 26.0, has two faults (WebKit bug 299629). Both make it
// destroy objects that were never made, or miss some that were.
//
// It may take a call to be where the next instruction is. So a call that ends a `try` seems to be outside it, and one
// just before a `try` seems to be inside. A `nop` is put after both.
//
// And it ignores `delegate`, which should send an exception past the nearest handlers. A `delegate` therefore becomes a
// handler that notes, in a new local, how far the exception is to go. The handlers on the way then pass it on.
import { bodiesOf, Cursor, nextInstruction, numberBytes, parameterCounts, withBodies } from './wasm-format.js';

const [NOP, BLOCK, LOOP, IF, TRY, CATCH, RETHROW, END] = [0x01, 0x02, 0x03, 0x04, 0x06, 0x07, 0x09, 0x0b];
const [CALL, CALL_INDIRECT, DELEGATE, CATCH_ALL] = [0x10, 0x11, 0x18, 0x19];
const [LOCAL_GET, LOCAL_SET, I32_CONST, I32_GT_U] = [0x20, 0x21, 0x41, 0x4b];
const [NO_RESULT, I32] = [0x40, 0x7f];

/**
 * A block's depth is 1 for the function itself, 2 for a block in that, and so on. The local holds minus the depth that
 * the exception is bound for, or 0. Compared without a sign, it is then greater than minus any depth further in.
 * @param {number} local
 */
function instructionsFor(local) {
  const index = numberBytes(local);
  const minus = (/** @type {number} */ depth) => [I32_CONST, ...numberBytes(-depth)];
  const note = (/** @type {number} */ depth) => [...minus(depth), LOCAL_SET, ...index];
  return {
    /** Ends a handler by sending its exception to a block. */
    sendTo: (/** @type {number} */ depth) => [...note(depth), RETHROW, 0, END],
    /** Starts a handler by passing on an exception that is bound for further out. */
    passOn: (/** @type {number} */ depth) => [
      LOCAL_GET,
      ...index,
      ...minus(depth),
      I32_GT_U,
      IF,
      NO_RESULT,
      RETHROW,
      1,
      END,
    ],
    clearNote: note(0),
  };
}

/**
 * @param {Buffer} body
 * @param {number} parameters
 */
function rewritten(body, parameters) {
  const cursor = new Cursor(body);
  const locals = cursor.list(() => ({ count: cursor.number(), type: cursor.number() }));
  const { sendTo, passOn, clearNote } = instructionsFor(locals.reduce((sum, { count }) => sum + count, parameters));
  /** For each block that is open, whether an exception may be sent past it, and whether one may be sent to it. */
  const open = [{ isPassed: false, isReached: false }];
  /** @type {number[]} */
  const code = [];
  let [last, hasDelegate] = [NOP, false];
  while (!cursor.done) {
    const instruction = nextInstruction(cursor);
    const [opcode] = instruction;
    const startsHandler = [CATCH, CATCH_ALL, DELEGATE].includes(opcode);
    if ((startsHandler || opcode === TRY) && [CALL, CALL_INDIRECT].includes(last)) code.push(NOP);
    code.push(...(opcode === DELEGATE ? [CATCH_ALL] : instruction));
    if (startsHandler && open.at(-1)?.isPassed) code.push(...passOn(open.length));
    if (startsHandler && open.at(-1)?.isReached) code.push(...clearNote);
    if ([BLOCK, LOOP, IF, TRY].includes(opcode)) open.push({ isPassed: false, isReached: false });
    if (opcode === END || opcode === DELEGATE) open.pop();
    if (opcode === DELEGATE) {
      const depth = open.length - new Cursor(instruction.subarray(1)).number();
      code.push(...sendTo(depth));
      for (const [place, block] of open.entries()) block[place < depth ? 'isReached' : 'isPassed'] = true;
      hasDelegate = true;
    }
    last = opcode;
  }
  if (hasDelegate) locals.push({ count: 1, type: I32 });
  const declarations = locals.flatMap(({ count, type }) => [...numberBytes(count), type]);
  return Buffer.from([numberBytes(locals.length), declarations, code].flat());
}

/** @param {Buffer} wasm */
export function withPlainHandlers(wasm) {
  const parameters = parameterCounts(wasm);
  return withBodies(
    wasm,
    bodiesOf(wasm).map((body, place) => rewritten(body, parameters[place])),
  );
}
