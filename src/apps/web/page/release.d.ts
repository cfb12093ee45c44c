/** What `lintel pack` tells the service worker. */
declare const release: { version: string; files: string[] };
