// phaser.cjs SCRATCH PROJECT...: exports each first level, has Phaser draw it in headless Chromium, and compares
// that with `render --tiles-only`.
'use strict';
const {execFileSync, spawn} = require('child_process');
const {once} = require('events');
const fs = require('fs');
const http = require('http');
const path = require('path');

const diorama = (...words) => execFileSync(process.env.DIORAMA, words, {stdio: 'pipe'});

/** Serves the folder to the page, and gives what the page reports. */
async function reportOfPage(folder) {
  let deliver;
  const report = new Promise((resolve) => (deliver = resolve));
  const own = {'/': path.join(__dirname, 'phaser.html'), '/phaser.js': require.resolve('phaser/dist/phaser.js')};
  const server = http.createServer((request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    if (url.pathname === '/report') deliver(JSON.parse(url.searchParams.get('json')));
    fs.readFile(own[url.pathname] ?? path.join(folder, path.normalize(decodeURIComponent(url.pathname))),
        (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = spawn(process.env.CHROMIUM ?? 'chromium', [
    '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', '--remote-debugging-pipe', `--user-data-dir=${folder}/profile`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), `http://127.0.0.1:${server.address().port}/`,
  ], {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
  const closed = once(browser, 'close');
  const deadline = setTimeout(() => deliver({error: 'the page did not report in a minute'}), 60000);
  const result = await report;
  clearTimeout(deadline);
  browser.kill();
  await closed;
  server.close();
  return result;
}

async function main(scratch, ...projects) {
  for (const project of projects) {
    const folder = fs.mkdtempSync(path.join(scratch, 'map'));
    diorama('convert', project, `${folder}/map.tmj`, '--collect');
    diorama('render', project, '-o', `${folder}/expected.png`, '--tiles-only');
    const {error, drawn, worst} = await reportOfPage(folder);
    const passes = !error && drawn > 0 && worst <= 1;
    console.log(`${passes ? 'ok' : 'FAILED'}: ${path.basename(project)} in Phaser: ` +
        (error ?? `${drawn} pixels drawn, at most ${worst} in 255 off`));
    if (!passes) process.exitCode = 1;
  }
}

main(...process.argv.slice(2));
