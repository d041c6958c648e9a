// Times the built site in headless Chromium, with no graphics card: node bench/browser.js

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openBrowser, root } from "../tests/browser/rig.js";

const FRAMES = 900;

/** In the page: notes when each of its own frames begins, and how long it takes. */
function timeFrames() {
    const request = window.requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (callback) =>
        request((time) => {
            const start = performance.now();
            callback(time);
            if (callback.name === "frame") window.frameTimes.push([start, performance.now() - start]);
        });
}

const browser = await openBrowser();
const scratch = mkdtempSync(join(tmpdir(), "triptych-"));
for (const game of ["sentinel", "elite", "cookie"]) {
    const path = join(scratch, "demo.replay");
    execFileSync(join(root, "build/triptych"), ["demo", game, "--seed", "21", "--record", path]);
    const visit = await browser.visit(`?game=${game}`, { viewport: { width: 1920, height: 1080 } }, timeFrames);
    const [[start, first]] = await visit.page.evaluate(() => window.frameTimes);
    await visit.drop("demo.replay", readFileSync(path));
    await visit.shows(/^Replay/);
    await visit.press("ArrowUp", "ArrowUp");
    await visit.frames(FRAMES);
    const times = await visit.page.evaluate((count) => window.frameTimes.slice(-count), FRAMES);
    const costs = times.map(([, cost]) => cost).sort((a, b) => a - b);
    console.log(JSON.stringify({
        game,
        startup_ms: Math.round(start + first),
        frames_a_second: Math.round((10000 * (FRAMES - 1)) / (times.at(-1)[0] - times[0][0])) / 10,
        median_ms: Number(costs[FRAMES / 2].toFixed(1)),
        p99_ms: Number(costs[FRAMES * 0.99].toFixed(1)),
        width: await visit.page.evaluate(() => document.querySelector("canvas").width),
    }));
    await visit.close();
}
rmSync(scratch, { recursive: true });
await browser.close();
