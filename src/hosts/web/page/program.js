// The compiled program, and moving text and bytes in and out of its memory.

/** @typedef {Record<string, (...values: (number | boolean)[]) => number>} Calls */

export class Program {
    /** @type {Calls} */
    calls = {};
    memory = new WebAssembly.Memory({ initial: 0 });

    /** @param {WebAssembly.ModuleImports} page What page.h imports. */
    async load(page) {
        // The C library asks the system for nothing, unless it is about to abort.
        const system = new Proxy({}, {
            get: (_, name) => () => {
                throw new Error(`it called ${String(name)}`);
            },
        });
        const { instance } = await WebAssembly.instantiateStreaming(fetch("triptych.wasm"), {
            page,
            wasi_snapshot_preview1: system,
        });
        this.calls = /** @type {Calls} */ (instance.exports);
        this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        this.calls._initialize();
    }

    /**
     * Calls an export. Strings are lent to it as C strings.
     * @param {string} name
     * @param {(string | number | boolean)[]} values
     */
    call(name, ...values) {
        const passed = values.map((value) => (typeof value === "string" ? this.#lend(value) : value));
        const result = this.calls[name](...passed);
        passed.filter((_, i) => typeof values[i] === "string").forEach((at) => this.calls.free(at));
        return result;
    }

    /** @param {string} text */
    #lend(text) {
        const size = 3 * text.length + 1;
        const at = this.calls.malloc(size);
        this.putText(text, at, size);
        return at;
    }

    /** A view, good until the program next runs. @param {number} at @param {number} [size] */
    bytes(at, size) {
        return new Uint8Array(this.memory.buffer, at, size);
    }

    /** @param {number} at */
    text(at) {
        return new TextDecoder().decode(this.bytes(at, this.bytes(at).indexOf(0)));
    }

    /** @param {string} text @param {number} at @param {number} size */
    putText(text, at, size) {
        const { written = 0 } = new TextEncoder().encodeInto(text, this.bytes(at, size - 1));
        this.bytes(at)[written] = 0;
    }

    /**
     * Sizes a canvas, and paints RGBA pixels on it.
     * @param {CanvasRenderingContext2D} context
     * @param {number[]} picture Its address, width, height and stride.
     */
    paint(context, [at, width, height, stride]) {
        if (context.canvas.width !== width || context.canvas.height !== height) {
            Object.assign(context.canvas, { width, height });
        }
        const pixels = new Uint8ClampedArray(this.memory.buffer, at, 4 * stride * height);
        context.putImageData(new ImageData(pixels, stride), 0, 0);
    }
}
