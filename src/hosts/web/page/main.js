// Loads the program, gives it frames, and grants its wishes.

import { acceptDrops, fileImports } from "./files.js";
import { followEvents, keyNames, Pads } from "./input.js";
import { Program } from "./program.js";
import { Sound } from "./sound.js";
import { storageImports, storeTrouble } from "./storage.js";

const [WISH_MOUSE, WISH_FULL_SCREEN, WISH_REST] = [1, 2, 4];
const HANDHELD_SIDE = 520; // CSS pixels
const FINEST_RATIO = 2; // a phone's finer pixels cost more than they show

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const program = new Program();
const sound = new Sound();
const pads = new Pads();

let wishes = 0;
let scheduled = false;
let stirred = true;
let lastTime = 0;
let lastCost = 0;

const now = () => Date.now() + (performance.now() % 1);
const awaitsLock = () => Boolean(wishes & WISH_MOUSE) && !document.pointerLockElement;

function wake() {
    stirred = true;
    schedule();
}

function schedule() {
    if (!scheduled) requestAnimationFrame(frame);
    scheduled = true;
}

/** It may be refused, until the player next clicks. */
function takeMouse() {
    if (awaitsLock()) Promise.resolve(canvas.requestPointerLock()).catch(() => {});
}

function grantWishes() {
    const changed = wishes ^ (wishes = program.calls.web_wishes());
    if (changed & WISH_MOUSE) {
        if (wishes & WISH_MOUSE) takeMouse();
        else if (document.pointerLockElement) document.exitPointerLock();
    }
    if (changed & WISH_FULL_SCREEN && Boolean(wishes & WISH_FULL_SCREEN) !== Boolean(document.fullscreenElement)) {
        const change = async () =>
            document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
        change().catch(noteFullScreen);
    }
    if (changed & wishes & WISH_REST) sound.rest();
    const title = program.text(program.calls.web_title());
    if (document.title !== title) document.title = title;
}

function noteFullScreen() {
    program.calls.web_note_full_screen(Boolean(document.fullscreenElement));
    wake();
}

/** @param {number} time */
function frame(time) {
    scheduled = false;
    if (pads.poll(program)) stirred = true;
    if (stirred || !(wishes & WISH_REST)) {
        const start = performance.now();
        const seconds = Math.min((time - (lastTime || time)) / 1000, 1);
        const ratio = Math.min(devicePixelRatio, FINEST_RATIO);
        const { clientWidth: width, clientHeight: height } = canvas;
        const picture = program.calls.web_frame(
            Math.round(width * ratio), Math.round(height * ratio), Math.min(width, height) < HANDHELD_SIDE, seconds, lastCost);
        program.paint(context, Array.from(new Uint32Array(program.memory.buffer, picture, 4)));
        if (wishes & WISH_REST) sound.resume();
        sound.feed(program, seconds);
        grantWishes();
        lastCost = (performance.now() - start) / 1000;
        stirred = false;
    }
    lastTime = time;
    if (!(wishes & WISH_REST) || Pads.connected().length > 0) schedule();
}

function followPage() {
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => sound.allow());
    for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "wheel", "resize", "gamepadconnected"]) {
        addEventListener(type, wake);
    }
    const pause = () => {
        program.calls.web_pause();
        wake();
    };
    canvas.addEventListener("click", takeMouse);
    for (const type of ["blur", "focus"]) {
        addEventListener(type, () => {
            program.calls.web_focus(type === "focus");
            wake();
        });
    }
    addEventListener("gamepaddisconnected", pause);
    // Esc frees the mouse, and the page never hears of the key.
    document.addEventListener("pointerlockchange", () => awaitsLock() && pause());
    document.addEventListener("fullscreenchange", noteFullScreen);
    document.addEventListener("visibilitychange", () => (document.hidden ? program.calls.web_hide() : wake()));
    addEventListener("pagehide", () => program.calls.web_hide());
}

const pageImports = {
    now,
    /** @param {number} time @param {number} at @param {number} size */
    date: (time, at, size) => program.putText(new Date(time).toLocaleString("sv"), at, size), // as ISO 8601
    /** @param {number} id @param {number} at @param {number} size */
    key_name: (id, at, size) => program.putText(keyNames.get(program.text(id)) ?? "", at, size),
    /** @param {number} text */
    warn: (text) => console.warn("%s", program.text(text)),
};

/** @param {string} why */
function fail(why) {
    const alert = /** @type {HTMLElement} */ (document.querySelector("[role=alert]"));
    alert.textContent = `Triptych cannot run: ${why}`;
    alert.hidden = false;
}

async function start() {
    await program.load({ ...pageImports, ...storageImports(program, now), ...fileImports(program, wake) });
    if (!program.calls.web_create(matchMedia("(pointer: coarse)").matches)) throw new Error("out of memory");
    if (storeTrouble) program.call("web_notify", storeTrouble);
    // A game comes before its options, in whatever order they were written.
    const link = [...new URLSearchParams(location.search)];
    link.sort(([a], [b]) => Number(a === "seed") - Number(b === "seed") || Number(b === "game") - Number(a === "game"));
    for (const [name, value] of link) program.call("web_follow_link", name, value);
    program.calls.web_launch(Math.random() * 2 ** 32);
    followEvents(program, canvas, awaitsLock);
    acceptDrops(program, wake);
    followPage();
    wake();
}

addEventListener("error", (event) => fail(event.message));
start().catch((error) => fail(error.message));
