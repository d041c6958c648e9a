// The built site in headless Chromium, served on a free port of localhost.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = join(root, "build-web/site");
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

export async function openBrowser() {
    const server = createServer(async (request, response) => {
        const name = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
        const contents = await readFile(join(site, name)).catch(() => null);
        response.writeHead(contents ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(contents);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const browser = await chromium.launch({
        executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
        args: ["--disable-gpu", "--disable-quic"],
    });
    const origin = `http://127.0.0.1:${server.address().port}`;
    return {
        async visit(link, device = DESKTOP, before = () => {}) {
            const page = await (await browser.newContext(device)).newPage();
            const visit = new Visit(page, origin, await page.context().newCDPSession(page));
            await page.addInitScript(before);
            await page.goto(`${origin}/${link}`);
            await visit.ready();
            return visit;
        },
        async close() {
            await browser.close();
            server.close();
        },
    };
}

/** One page, worked by keys, the mouse and fingers. Its title is how a test sees the game. */
class Visit {
    warnings = [];
    #faults = [];
    #fingers = new Map();

    constructor(page, origin, protocol) {
        Object.assign(this, { page, protocol });
        page.on("pageerror", (error) => this.#faults.push(error.message));
        page.on("dialog", (dialog) => this.#faults.push(`a dialog: ${dialog.message()}`));
        page.on("request", (request) => request.url().includes(origin) || this.#faults.push(request.url()));
        page.on("console", (message) => (message.type() === "error" ? this.#faults : this.warnings).push(message.text()));
    }

    async ready() {
        await this.page.waitForFunction(() => document.querySelector("canvas").width !== 300);
    }

    async reload() {
        await this.page.goto(new URL("/", this.page.url()).href);
        await this.ready();
    }

    async close() {
        await this.page.context().close();
        assert.deepEqual(this.#faults, []);
    }

    /** Waits for the title to match, and returns it. */
    async shows(pattern) {
        await this.page
            .waitForFunction((source) => new RegExp(source).test(document.title), pattern.source, { timeout: 30000 })
            .catch(async () => assert.fail(`the title is "${await this.page.title()}", not ${pattern}`));
        return this.page.title();
    }

    async frames(count = 3) {
        await this.page.evaluate(async (left) => {
            while (left-- > 0) await new Promise(requestAnimationFrame);
        }, count);
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.frames();
        }
    }

    /** Puts a finger down, or moves it. Places are in the interface's units, from the right or the bottom if negative. */
    async finger(id, x, y) {
        const { width, height } = this.page.viewportSize();
        const scale = Math.min(width, height) / 720;
        const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
        this.#fingers.set(id, { id, x: (x < 0 ? width : 0) + x * scale, y: (y < 0 ? height : 0) + y * scale });
        await this.protocol.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.#fingers.values()] });
        await this.frames(2);
    }

    async lift(id) {
        await this.protocol.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [this.#fingers.get(id)] });
        this.#fingers.delete(id);
        await this.frames();
    }

    async tap(x, y) {
        await this.finger(9, x, y);
        await this.lift(9);
    }

    /** One of the buttons of play, counted from the bottom right. */
    async tapButton(index, raised = 0) {
        await this.tap(-76 - 136 * (index % 2), -52 - raised - 88 * Math.floor(index / 2));
    }

    async drop(name, bytes) {
        await this.page.evaluate(([name, base64]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        }, [name, Buffer.from(bytes).toString("base64")]);
    }

    async warns(pattern) {
        while (!this.warnings.some((warning) => pattern.test(warning))) await this.page.waitForEvent("console");
    }
}
