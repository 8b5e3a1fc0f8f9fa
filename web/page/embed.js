// The one script tag: every element, and the API as `Radice`.

import '../elements/index.js';
import * as api from '../lib/index.js';

const loadSecrets = async () => (await import('../lib/secrets.js')).load();

Object.assign(globalThis, { Radice: Object.freeze({ ...api, loadSecrets }) });
