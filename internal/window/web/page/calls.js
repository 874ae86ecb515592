// The page's side of the worker, which is a second copy of the program.
"use strict";

{
  const running = new Map(); // by number
  let calls = 0;
  let worker;

  ringcube.startWorker = () => {
    worker = new Worker("worker.js");
    worker.postMessage({ program: ringcube.program });
    worker.onmessage = ({ data }) => {
      if (data.stopped) abandon();
      else running.get(data.id)?.take(data);
    };
    worker.onerror = abandon;
  };

  // A worker that has stopped ends its calls with no result. The next call starts another.
  const abandon = () => {
    worker.terminate();
    worker = null;
    for (const call of running.values()) call.take({ result: null });
  };

  ringcube.call = (task, language, input, tell) => {
    if (!worker) ringcube.startWorker();
    const id = ++calls;
    const asked = performance.now();
    let answered = false;
    const result = new Promise((resolve, reject) => {
      const take = (message) => {
        if (!answered) performance.measure(task, { start: asked }); // to the first word back
        answered = true;
        if (message.news) return tell(message.news);
        running.delete(id);
        if (message.error) reject(new Error(message.error));
        else resolve(message.result);
      };
      running.set(id, { take });
    });
    worker.postMessage({ id, task, language, input }, [input.buffer]);
    const cancel = () => {
      worker?.postMessage({ id, cancelled: true });
      running.get(id)?.take({ result: null });
    };
    return { result, cancel };
  };
}
