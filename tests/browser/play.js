// The built site, played in Chromium as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { openBrowser, PHONE, root, site } from "./rig.js";

const SMALL = { viewport: { width: 800, height: 450 } };
const browser = await openBrowser();
const scratch = mkdtempSync(join(tmpdir(), "triptych-"));
after(async () => {
    rmSync(scratch, { recursive: true });
    await browser.close();
});

const native = (...words) => JSON.parse(execFileSync(join(root, "build/triptych"), [...words, "--json"]));

/** Reloads, continues the launcher's game of that number, and expects the title as it was. */
async function continuesAfterReload(visit, game, part, byTouch) {
    const before = (await visit.shows(part)).match(part)[0];
    await visit.reload();
    if (byTouch) await visit.tap(260 + 510 * game, 300);
    else await visit.press("Enter");
    assert.equal((await visit.shows(/^Paused/)).match(part)?.[0], before);
    assert.deepEqual(visit.warnings, []);
    await visit.close();
}

/** Downloads the newest recording, and has the native program read it. */
async function exportLatest(visit) {
    await visit.reload();
    const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.press("r", "e")]);
    return download.path();
}

/** Charlie flies to the ceiling over the bowl and throws down. Only a floured ingredient scores from there. */
async function flourAnIngredient(visit, steer, start) {
    for (let lives = ""; ; await visit.frames(6)) {
        const title = await visit.page.title();
        const now = /lives \d+ -/.exec(title)?.[0];
        if (/score [1-9]/.test(title)) return;
        if (title.startsWith("Best")) await start();
        else if (now && now !== lives) {
            lives = now;
            await steer(-1, 900);
            await steer(1, 40);
        }
    }
}

test("the site is under a megabyte, compressed", () => {
    assert.ok(readdirSync(site).reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0) < 1e6);
});

test("a replay ends on the hash that it has natively", async () => {
    const visit = await browser.visit("", SMALL);
    for (const game of ["sentinel", "elite", "cookie"]) {
        const path = join(scratch, `${game}.replay`);
        const { hash } = native("demo", game, "--seed", "11", "--seconds", "240", "--record", path);
        await visit.drop(`${game}.replay`, readFileSync(path));
        await visit.shows(/^Replay at 0:0/);
        await visit.page.mouse.click(700, 416);
        await visit.press(...Array(3).fill("ArrowRight"));
        await visit.shows(new RegExp(`hash ${hash}`));
    }
    assert.deepEqual(visit.warnings, []);
    await visit.close();
});

test("The Sentinel by keys, and its recording holds natively", async () => {
    const visit = await browser.visit("?landscape=0042", SMALL);
    await visit.shows(/^Landscape 0042 - /);
    await visit.press("Enter");
    await visit.shows(/energy 10/);
    await visit.page.waitForFunction(() => document.pointerLockElement);
    await visit.press("h");
    await visit.shows(/energy 7/);
    await visit.page.evaluate(() => document.exitPointerLock());
    await visit.shows(/^Paused/);
    assert.equal(native("replay", "verify", await exportLatest(visit)).energy, 7);
    await visit.press("c");
    await continuesAfterReload(visit, 0, /0042, energy 7/);
});

test("The Sentinel by touch, following a hint", async () => {
    const visit = await browser.visit("?game=sentinel", PHONE);
    await visit.tap(150, 385);
    await visit.shows(/energy 10/);
    await visit.tapButton(8);
    for (let way; (way = /(\S+) right, (\S+) up/.exec(await visit.shows(/step 1/))); ) {
        const [right, down] = [way[1], -way[2]].map((degrees) => Math.max(-250, Math.min(250, 19 * degrees)));
        await visit.finger(0, 700, 300);
        await visit.finger(0, 700 + right + 60, 300 + down);
        await visit.finger(0, 700 + right, 300 + down);
        await visit.lift(0);
    }
    const action = /step 1: (\w+)/.exec(await visit.page.title())[1];
    await visit.tapButton(["Absorb", "Tree", "Boulder", "Robot"].indexOf(action));
    await continuesAfterReload(visit, 0, /energy (?!10)\d+/, true);
});

test("a landscape is found by touch, and a swipe opens nothing", async () => {
    const visit = await browser.visit("?game=sentinel", PHONE);
    await visit.tap(150, 478);
    await visit.shows(/^Atlas/);
    await visit.finger(0, 100, 160);
    await visit.finger(0, 250, 160);
    await visit.lift(0);
    await visit.tap(-470, 48);
    for (const digit of [1, 2, 3, 4]) await visit.tap(94 + 125 * digit, 688);
    await visit.shows(/^Atlas, 1 listed/);
    await visit.tap(150, 160);
    await visit.shows(/^Landscape 1234/);
    await visit.close();
});

test("Elite by keys", async () => {
    const visit = await browser.visit("?game=elite", SMALL);
    await visit.press("Enter", "Enter");
    await visit.shows(/Docked at Lave, 100.0 Cr/);
    await visit.press("2", "ArrowRight", "ArrowRight");
    await visit.shows(/2 t aboard/);
    await visit.press("1", "Enter");
    await continuesAfterReload(visit, 1, /safe zone of Lave, 92.8 Cr, 2 t/);
});

test("Elite by touch", async () => {
    const visit = await browser.visit("?game=elite", PHONE);
    await visit.tap(250, 260);
    await visit.tap(672, 698);
    await visit.shows(/Docked at Lave, 100.0 Cr/);
    await visit.tap(520, 30);
    await visit.tap(-130, 602);
    await visit.shows(/1 t aboard/);
    await visit.tap(415, 30);
    await visit.tap(-180, 578);
    await visit.shows(/safe zone/);
    await visit.page.waitForTimeout(2500);
    await visit.finger(0, 300, 400);
    await visit.finger(0, 360, 340);
    await visit.tapButton(4, 152);
    await visit.lift(0);
    await continuesAfterReload(visit, 1, /Docking at Lave, \S+ Cr, 1 t/, true);
});

test("Cookie by keys", async () => {
    const visit = await browser.visit("?game=cookie&seed=3", SMALL);
    const start = () => visit.press("Enter");
    await start();
    await visit.page.keyboard.down("Space");
    await flourAnIngredient(visit, (way, delay) => visit.page.keyboard.press(way < 0 ? "ArrowUp" : "ArrowDown", { delay }), start);
    await visit.press("Escape");
    await continuesAfterReload(visit, 2, /score [1-9]\d*, lives \d/);
});

test("Cookie by touch, with two thumbs", async () => {
    const visit = await browser.visit("?game=cookie&seed=3", PHONE);
    const start = () => visit.tap(600, 262);
    await visit.tap(790, 356);
    await visit.tap(790, 356);
    await visit.tap(618, 356);
    await visit.tap(618, 356);
    await start();
    await visit.shows(/Level 1,/);
    await flourAnIngredient(visit, async (way, delay) => {
        await visit.finger(1, -100, -80);
        await visit.finger(0, 300, 500);
        await visit.finger(0, 300, 500 + 70 * way);
        await visit.page.waitForTimeout(delay - 40);
        await visit.lift(0);
    }, start);
    await visit.tap(60, 380);
    await visit.lift(1);
    await continuesAfterReload(visit, 2, /score [1-9]\d*, lives \d/, true);
});

test("a pad plays, and is heard", async () => {
    const visit = await browser.visit("?game=sentinel", SMALL, () => {
        window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
        navigator.getGamepads = () => [window.pad];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            window.heard ||= this.buffer.getChannelData(0).some((sample) => sample > 0.01);
            start.call(this, when);
        };
    });
    await visit.press("x");
    for (const button of [0, 5]) {
        for (const pressed of [true, false]) {
            await visit.page.evaluate(([button, pressed]) => (window.pad.buttons[button].pressed = pressed), [button, pressed]);
            await visit.frames();
        }
    }
    await visit.shows(/energy 7/);
    await visit.page.waitForFunction(() => window.heard);
    await visit.close();
});

test("settings last, full screen works, and a screenshot is a download", async () => {
    const visit = await browser.visit("?exhibit=FLOUR", SMALL);
    await visit.shows(/^The hit step/);
    await visit.press("v", "Alt+Enter");
    await visit.page.waitForFunction(() => document.fullscreenElement);
    await visit.reload();
    await visit.press("-");
    assert.match(await visit.page.evaluate(() => localStorage["triptych/settings/settings.ini"]), /look = classic[^]*volume = 10/);
    const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.press(";")]);
    assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
    assert.deepEqual(visit.warnings, []);
    await visit.close();
});

test("a commander comes in by the picker", async () => {
    const visit = await browser.visit("", SMALL);
    const [chooser] = await Promise.all([visit.page.waitForEvent("filechooser"), visit.press("r", "o")]);
    await chooser.setFiles(join(root, "tests/vectors/elite/commanders/E.JAMESON"));
    await visit.shows(/Elite/);
    await visit.press("Enter");
    await visit.shows(/Docked at Lave/);
    await visit.close();
});

test("what a link or a file says stays text", async () => {
    const markup = "<img src=x onerror=alert(1)>%s%n";
    const visit = await browser.visit(`?game=sentinel&landscape=${encodeURIComponent(markup)}`, SMALL);
    await visit.warns(/landscape must be .* not '<img src=x onerror=alert\(1\)>%s%n'/);
    await visit.drop(`${markup}.replay`, markup);
    await visit.warns(/%s%n.replay cannot be opened/);
    assert.equal(await visit.page.locator("img").count(), 0);
    await visit.close();
});

test("a full or blocked store is reported, and play goes on", async () => {
    const stores = {
        "store is full": () => {
            for (let size = 1 << 22, key = 0; size > 0; key++) {
                try {
                    localStorage.setItem(key, "x".repeat(size));
                } catch {
                    size >>= 1;
                }
            }
        },
        "does not let the page store": () =>
            Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
    };
    for (const [reason, before] of Object.entries(stores)) {
        const visit = await browser.visit("?landscape=1", SMALL, before);
        await visit.press("Enter");
        await visit.warns(new RegExp(`could not be saved .*${reason}`));
        await visit.shows(/energy 10/);
        await visit.close();
    }
});
