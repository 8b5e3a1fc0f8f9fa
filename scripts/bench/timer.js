// The process that measure.js starts: runs one job for about a second and a half, and at least once.
/** @import { Job } from './measure.js' */

const [moduleUrl, request] = process.argv.slice(2);
const [name, args] = JSON.parse(request);
/** @type {Job} */
const { work, answer = (result) => result, runs = 2000 } = await (await import(moduleUrl)).jobs[name](...args);

const times = [];
let result;
let peakMb = 0;
for (let spent = 0; spent < 1500 && times.length < runs; spent += times[times.length - 1]) {
  result = undefined;
  const start = performance.now();
  result = work();
  times.push(performance.now() - start);
  // Later runs would add garbage that is not the job's.
  peakMb ||= process.resourceUsage().maxRSS / 1024;
}
const firstMs = times[0];
const ms = times.sort((a, b) => a - b)[(times.length - 1) >> 1];
console.log(JSON.stringify({ ms, firstMs, peakMb, answer: answer(result) }));
