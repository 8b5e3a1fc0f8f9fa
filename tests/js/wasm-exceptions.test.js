// The engine's handlers are rewritten for WebKit's sake. Generated functions must do just what they did before.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { withPlainHandlers } from '../../scripts/lib/wasm-exceptions.js';
import { bodiesOf, Cursor, nextInstruction, numberBytes } from '../../scripts/lib/wasm-format.js';
import { unpackBinary } from '../../web/engine/unpack.js';

const [TRY, CATCH, CALL, DELEGATE, CATCH_ALL, END] = [0x06, 0x07, 0x10, 0x18, 0x19, 0x0b];

const { program } = fc.letrec((tie) => ({
  program: fc.array(tie('statement'), { minLength: 1, maxLength: 2 }),
  statement: fc.oneof(
    { maxDepth: 6 },
    fc.constant({ kind: 'call' }),
    ...['block', 'delegate', 'cleanup', 'catchAll', 'catchOwn'].map((kind) =>
      fc.record({ kind: fc.constant(kind), body: tie('program'), handler: tie('program'), target: fc.nat(9) }),
    ),
  ),
}));

/** Each call passes the imported function a number of its own. */
function compile(statements, depth, numbering) {
  return statements.flatMap(({ kind, body, handler, target }) => {
    if (kind === 'call') return [0x41, ...numberBytes(++numbering.last), CALL, 0];
    const inner = (part) => compile(part, depth + 1, numbering);
    if (kind === 'block') return [0x02, 0x40, ...inner(body), END];
    if (kind === 'delegate') return [TRY, 0x40, ...inner(body), DELEGATE, target % depth];
    const start = kind === 'catchOwn' ? [CATCH, 0] : [CATCH_ALL];
    return [TRY, 0x40, ...inner(body), ...start, ...inner(handler), ...(kind === 'cleanup' ? [0x09, 0] : []), END];
  });
}

/** It imports the function `e.f` and the tag `e.t`, and exports `r`, which has a parameter and two locals. */
function moduleOf(statements) {
  const sized = (bytes) => [...numberBytes(bytes.length), ...bytes];
  const sections = {
    1: [2, 0x60, 1, 0x7f, 0, 0x60, 0, 0],
    2: [2, 1, 101, 1, 102, 0, 0, 1, 101, 1, 116, 4, 0, 1],
    3: [1, 0],
    7: [1, 1, 114, 0, 1],
    10: [1, ...sized([1, 2, 0x7e, ...compile(statements, 1, { last: 0 }), END])],
  };
  const parts = Object.entries(sections).flatMap(([id, bytes]) => [Number(id), ...sized(bytes)]);
  return Buffer.from([0, 97, 115, 109, 1, 0, 0, 0, ...parts]);
}

/** The calls that are made, and what is thrown out, when each call in turn does as `script` says. */
function traceOf(wasm, script) {
  const t = new WebAssembly.Tag({ parameters: [] });
  const [calls, thrown] = [[], []];
  const f = (number) => {
    const act = script[calls.push(number) % script.length];
    if (act === 'return') return;
    thrown.push(act === 'own' ? new WebAssembly.Exception(t, []) : new Error('foreign'));
    throw thrown.at(-1);
  };
  const { r } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { e: { f, t } }).exports;
  try {
    r(0);
    return { calls };
  } catch (error) {
    return { calls, escaped: thrown.indexOf(error) };
  }
}

/** How often a module has what WebKit gets wrong. */
function pitfallsIn(wasm) {
  return bodiesOf(wasm).flatMap((body) => {
    const cursor = new Cursor(body);
    cursor.list(() => [cursor.number(), cursor.number()]);
    const opcodes = [];
    while (!cursor.done) opcodes.push(nextInstruction(cursor)[0]);
    const bordersTry = (place) => [TRY, CATCH, CATCH_ALL].includes(opcodes[place + 1]);
    return opcodes.filter(
      (opcode, place) => opcode === DELEGATE || ([CALL, 0x11].includes(opcode) && bordersTry(place)),
    );
  }).length;
}

test('every exception reaches the same handlers as before', () => {
  const scripts = fc.array(fc.constantFrom('return', 'own', 'foreign'), { minLength: 1, maxLength: 7 });
  let pitfalls = 0;
  const property = fc.property(program, scripts, (statements, script) => {
    const before = moduleOf(statements);
    const after = withPlainHandlers(before);
    assert.deepEqual(traceOf(after, script), traceOf(before, script));
    assert.equal(pitfallsIn(after), 0);
    pitfalls += pitfallsIn(before);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  assert.ok(pitfalls > 1000, `${pitfalls} pitfalls`);
});

test('the engine that ships has been rewritten', () => assert.equal(pitfallsIn(Buffer.from(unpackBinary())), 0));
