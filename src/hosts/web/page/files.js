// The player's own files: in by a drop or the picker, and out as downloads.

import { given } from "./storage.js";

const LARGEST_FILE = 64 << 20;

/** @typedef {import("./program.js").Program} Program */

/** @param {string} name @param {Blob} contents */
function download(name, contents) {
    const href = URL.createObjectURL(contents);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Opens one file. Any that come with it are at hand, since a BBC file keeps its name in a second.
 * @param {Program} program
 * @param {File[]} files
 * @param {() => void} wake
 */
async function open(program, files, wake) {
    const main = files.find((file) => !/\.inf$/i.test(file.name)) ?? files[0];
    if (!main) return;
    try {
        given.clear();
        for (const file of files.filter((file) => file.name.startsWith(main.name))) {
            if (file.size > LARGEST_FILE) throw new Error("it is over 64 MB");
            given.set(file.name, new Uint8Array(await file.arrayBuffer()));
        }
    } catch (error) {
        program.call("web_notify", `${main.name} cannot be read: ${/** @type {Error} */ (error).message}.`);
        wake();
        return;
    }
    program.call("web_drop", main.name);
    wake();
}

/** @param {Program} program @param {() => void} wake */
export function acceptDrops(program, wake) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        void open(program, Array.from(event.dataTransfer?.files ?? []), wake);
    });
}

/** @param {Program} program @param {() => void} wake */
export function fileImports(program, wake) {
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    picker.addEventListener("change", () => void open(program, Array.from(picker.files ?? []), wake));
    return {
        pick_file() {
            picker.value = "";
            picker.click();
        },

        /** @param {number} name @param {number} at @param {number} size */
        download: (name, at, size) =>
            download(program.text(name), new Blob([program.bytes(at, size)], { type: "application/octet-stream" })),

        /** @param {number} name @param {number[]} picture */
        download_picture(name, ...picture) {
            const canvas = document.createElement("canvas");
            const fileName = program.text(name);
            program.paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), picture);
            canvas.toBlob((png) => png && download(fileName, png));
        },
    };
}
