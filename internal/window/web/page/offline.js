// The service worker keeps one build whole, so that the page opens with no network.
// A new build is fetched in the background, and takes over once every tab of the old one has been closed.
"use strict";

importScripts("build.js");

const family = `ringcube ${registration.scope} `;
const shelf = family + build.version;

addEventListener("install", (e) => {
  const requests = build.files.map((name) => new Request(name, { cache: "no-cache" }));
  e.waitUntil(caches.open(shelf).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (e) => {
  const stale = (name) => name.startsWith(family) && name !== shelf;
  e.waitUntil(caches.keys().then((names) => Promise.all(names.filter(stale).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (e) => {
  const address = new URL(e.request.url);
  const file = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  e.respondWith(caches.match(file, { cacheName: shelf }).then((kept) => kept ?? fetch(e.request)));
});
