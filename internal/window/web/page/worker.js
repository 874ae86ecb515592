// The worker runs the program that the page has compiled, and hands it the page's calls.
"use strict";

importScripts("wasm_exec.js", "common.js");

// ebiten sets up a canvas as soon as it is loaded, though nothing draws here. This stand-in takes whatever it is given.
const inert = new Proxy(() => {}, { get: () => inert, set: () => true, apply: () => inert });
Object.assign(self, { window: inert, document: inert, Document: class { get hidden() { return true; } } });

const running = new Map(); // by number
const early = []; // messages that came before the program was ready
let take = (message) => early.push(message);

ringcube.serve = (answer) => {
  take = ({ id, cancelled, ...asked }) => {
    if (cancelled) return running.get(id)?.cancel();
    const end = (message, buffers) => {
      running.delete(id);
      postMessage({ id, ...message }, buffers);
    };
    asked.tell = (news) => postMessage({ id, news }, [news.buffer]);
    asked.finish = (result) => end({ result }, [result.buffer]);
    asked.fail = (error) => end({ error }, []);
    running.set(id, asked);
    answer(asked);
  };
  queueMicrotask(() => early.forEach(take));
};

onmessage = async ({ data }) => {
  if (!data.program) return take(data);
  const go = new Go();
  try {
    await go.run(await WebAssembly.instantiate(data.program, go.importObject));
  } finally {
    postMessage({ stopped: true });
  }
};
