import '../elements/index.js';
import './learn/learn.js';
import { startRouter } from './router.js';
import { keepUpToDate } from './updates.js';

// The offline file has no manifest, and nothing beside it.
const hosted = document.querySelector('link[rel="manifest"]') !== null && location.protocol !== 'file:';

startRouter({ odds: { site: location.href.split('#')[0] }, draw: hosted ? { offline: 'radice.html' } : {} });
if (hosted) keepUpToDate();
