// The synthesiser's samples, queued a little ahead of the sound device's clock.

const SAMPLE_RATE = 48000;
const LEAD = 3600; // samples, to outlast a late frame

export class Sound {
    /** @type {AudioContext | null} */
    #context = null;
    #queued = 0;

    /** A page may make sound only once the player has pressed something. */
    allow() {
        this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
        this.resume();
    }

    resume() {
        void this.#context?.resume();
    }

    rest() {
        void this.#context?.suspend();
    }

    /** @param {import("./program.js").Program} program @param {number} seconds Since the last frame. */
    feed(program, seconds) {
        const context = this.#context;
        if (context?.state !== "running") {
            // Unheard sounds still pass, or they would all come at once later.
            program.calls.web_sound(Math.round(seconds * SAMPLE_RATE));
            return;
        }
        const now = Math.ceil(context.currentTime * SAMPLE_RATE);
        if (this.#queued < now) this.#queued = now + LEAD / 4;
        const frames = now + LEAD - this.#queued;
        if (frames <= 0) return;
        const at = program.calls.web_sound(frames);
        const samples = new Float32Array(program.memory.buffer, at, 2 * frames);
        const buffer = context.createBuffer(2, frames, SAMPLE_RATE);
        for (const side of [0, 1]) {
            const channel = buffer.getChannelData(side);
            for (let i = 0; i < frames; i++) channel[i] = samples[2 * i + side];
        }
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(this.#queued / SAMPLE_RATE);
        this.#queued += frames;
    }
}
