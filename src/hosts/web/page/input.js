// Keys, the mouse, fingers and pads, passed on by the names of ui/control_names.c.

/** @typedef {import("./program.js").Program} Program */

/** @type {Record<string, string>} */
const RENAMED = {
    Escape: "Esc", Equal: "Equals", BracketLeft: "LeftBracket", BracketRight: "RightBracket",
    Backquote: "Grave", Delete: "Del", Insert: "Ins", PageUp: "PgUp", PageDown: "PgDn",
    ShiftLeft: "Shift", ShiftRight: "RShift", ControlLeft: "Ctrl", ControlRight: "RCtrl",
};
const MOUSE = ["MouseLeft", "MouseMiddle", "MouseRight", "MouseBack", "MouseForward"];
/** In the standard mapping's order. */
const PAD = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "Up", "Down", "Left", "Right"];
const BROWSERS_OWN = ["F5", "F11", "F12"];

/** @param {string} code */
const idOf = (code) => RENAMED[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num");

/** What the player's layout prints on each key, as far as is known. @type {Map<string, string>} */
export const keyNames = new Map();

/** @param {string} code @param {string} letter */
function noteKeyName(code, letter) {
    if (/^[!-~\xa1-\xfe]$/.test(letter) && !code.startsWith("Numpad")) keyNames.set(idOf(code), letter.toUpperCase());
}

/** @param {Program} program */
function followKeys(program) {
    /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator).keyboard
        ?.getLayoutMap()
        .then((layout) => layout.forEach((letter, code) => noteKeyName(code, letter)), () => {});
    /** @type {Set<string>} */
    const held = new Set();
    addEventListener("keydown", (event) => {
        held.add(event.code);
        const chord = event.metaKey || (event.ctrlKey && !event.code.startsWith("Control")) || event.altKey;
        if (event.altKey && event.code === "Enter") {
            program.call("web_control", "Alt+Enter", true, false, 0);
            program.call("web_control", "Alt+Enter", false, false, 0);
        } else if (!chord && !BROWSERS_OWN.includes(event.code)) {
            if (!event.shiftKey) noteKeyName(event.code, event.key);
            const typed = /^[ -~]$/.test(event.key) ? event.key.charCodeAt(0) : 0;
            if (program.call("web_control", idOf(event.code), true, event.repeat, typed)) event.preventDefault();
        }
    });
    addEventListener("keyup", (event) => {
        // macOS reports no key that is let go while Command is down.
        for (const code of event.key === "Meta" ? held : [event.code]) {
            program.call("web_control", idOf(code), false, false, 0);
            held.delete(code);
        }
    });
}

/** @param {Program} program @param {HTMLCanvasElement} canvas @param {() => boolean} awaitsLock */
function followPointers(program, canvas, awaitsLock) {
    /** @param {MouseEvent} event */
    const place = (event) => [event.clientX / canvas.clientWidth, event.clientY / canvas.clientHeight];
    /** @param {PointerEvent} event */
    const isFinger = (event) => event.pointerType !== "mouse";

    canvas.addEventListener("pointerdown", (event) => {
        if (!isFinger(event)) return;
        event.preventDefault(); // no mouse events follow
        program.calls.web_touch_begin(event.pointerId, ...place(event));
    });
    canvas.addEventListener("pointermove", (event) => {
        if (isFinger(event)) program.calls.web_touch_move(event.pointerId, ...place(event));
        else if (!awaitsLock()) program.calls.web_point(...place(event), event.movementX, event.movementY, 0);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
        canvas.addEventListener(type, (event) => {
            if (isFinger(event)) program.calls.web_touch_end(event.pointerId, type === "pointercancel");
        });
    }
    canvas.addEventListener("mousedown", (event) => {
        // The click that takes the mouse does not also fire.
        if (awaitsLock()) return;
        program.calls.web_point(...place(event), 0, 0, 0);
        program.call("web_control", MOUSE[event.button] ?? "", true, false, 0);
    });
    addEventListener("mouseup", (event) => program.call("web_control", MOUSE[event.button] ?? "", false, false, 0));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());

    let scrolled = 0;
    canvas.addEventListener("wheel", (event) => {
        scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 100 : Math.sign(event.deltaY);
        program.calls.web_point(...place(event), 0, 0, Math.trunc(scrolled));
        scrolled %= 1;
    }, { passive: true });
}

/** @param {Program} program @param {HTMLCanvasElement} canvas @param {() => boolean} awaitsLock */
export function followEvents(program, canvas, awaitsLock) {
    followKeys(program);
    followPointers(program, canvas, awaitsLock);
}

/** Pads send no events, so each frame asks what has changed. */
export class Pads {
    #down = PAD.map(() => false);
    #axes = [0, 0, 0, 0];

    static connected() {
        return (navigator.getGamepads?.() ?? []).flatMap((pad) => (pad ? [pad] : []));
    }

    /** Returns whether anything changed. @param {Program} program */
    poll(program) {
        const pads = Pads.connected();
        const down = PAD.map((_, i) => pads.some((pad) => pad.buttons[i]?.pressed));
        const axes = this.#axes.map((_, i) => pads.reduce((sum, pad) => sum + (pad.axes[i] ?? 0), 0));
        const pressed = PAD.filter((_, i) => down[i] !== this.#down[i]);
        const pushed = [0, 1].filter((i) => axes[2 * i] !== this.#axes[2 * i] || axes[2 * i + 1] !== this.#axes[2 * i + 1]);
        for (const name of pressed) program.call("web_control", `Pad${name}`, down[PAD.indexOf(name)], false, 0);
        for (const stick of pushed) program.calls.web_stick(stick, axes[2 * stick], axes[2 * stick + 1]);
        this.#down = down;
        this.#axes = axes;
        return pressed.length + pushed.length > 0;
    }
}
