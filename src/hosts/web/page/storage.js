// Stored files, in localStorage: it answers at once, is shared between tabs, and writes whole or not
// at all. An item is the time of its last change, a colon, and a character for each byte.

/** By the Folder of ui/host.h. The next is for files that the player has dropped or picked. */
const FOLDERS = ["settings", "data", "replays", "kept", "saves", "pictures"];
const BLOCKED = "this browser does not let the page store anything";

/** @type {Map<string, Uint8Array>} */
export const given = new Map();

function openStore() {
    try {
        return window.localStorage;
    } catch {
        return null;
    }
}

const store = openStore();
export const storeTrouble = store ? "" : `Nothing will be saved: ${BLOCKED}.`;

/** @param {Uint8Array} bytes */
function toCharacters(bytes) {
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192) {
        text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    }
    return text;
}

/** @param {string} key */
function load(key) {
    const item = store?.getItem(key);
    return item ? { changed: parseFloat(item) || 0, contents: item.slice(item.indexOf(":") + 1) } : null;
}

/** @param {import("./program.js").Program} program @param {() => number} now */
export function storageImports(program, now) {
    let reason = "";

    /** @param {number} folder @param {number} name */
    const keyOf = (folder, name) => `triptych/${FOLDERS[folder]}/${program.text(name)}`;

    /** @param {string} key @param {string} contents @param {number} changed */
    function save(key, contents, changed) {
        try {
            store?.setItem(key, `${changed}:${contents}`);
        } catch {
            reason = "the browser's store is full; export some saves or kept replays, and remove them";
            return false;
        }
        reason = BLOCKED;
        return Boolean(store);
    }

    return {
        /** @param {number} folder @param {number} name */
        size: (folder, name) =>
            (folder < FOLDERS.length ? load(keyOf(folder, name))?.contents : given.get(program.text(name)))
                ?.length ?? -1,

        /** @param {number} folder @param {number} name @param {number} at */
        read(folder, name, at) {
            const bytes = program.bytes(at);
            if (folder >= FOLDERS.length) {
                bytes.set(given.get(program.text(name)) ?? []);
                return;
            }
            const contents = load(keyOf(folder, name))?.contents ?? "";
            for (let i = 0; i < contents.length; i++) bytes[i] = contents.charCodeAt(i);
        },

        /** @param {number} folder @param {number} name @param {number} at @param {number} size @param {number} append */
        write(folder, name, at, size, append) {
            const key = keyOf(folder, name);
            const before = append ? load(key)?.contents : "";
            return save(key, before + toCharacters(program.bytes(at, size)), now());
        },

        /** @param {number} folder @param {number} name */
        remove: (folder, name) => store?.removeItem(keyOf(folder, name)),

        /** The old item goes first, so that a full store can still move it.
         * @param {number} folder @param {number} name @param {number} to */
        move(folder, name, to) {
            const [from, target] = [keyOf(folder, name), keyOf(to, name)];
            const item = load(from);
            reason = item ? "a file of that name is there" : "it has gone";
            if (!item || load(target)) return false;
            store?.removeItem(from);
            const moved = save(target, item.contents, item.changed);
            if (!moved) save(from, item.contents, item.changed);
            return moved;
        },

        /** @param {number} folder @param {number} listener */
        list(folder, listener) {
            const start = `triptych/${FOLDERS[folder]}/`;
            for (const key of Object.keys(store ?? {})) {
                const item = key.startsWith(start) && load(key);
                if (item) {
                    program.call("web_listed", listener, key.slice(start.length), item.contents.length, item.changed);
                }
            }
        },

        /** @param {number} at @param {number} size */
        reason: (at, size) => program.putText(reason, at, size),

        /** The program alone writes this file, so plain INI is all that it can hold.
         * @param {number} at @param {number} listener */
        parse_settings(at, listener) {
            let section = "";
            let faulty = 0;
            program.text(at).split("\n").forEach((line, index) => {
                const [, heading, key, value] = /^(?:\[(.*)\]|([^;=]+?) = (.*))$/.exec(line) ?? [];
                section = heading ?? section;
                const understood = key ? program.call("web_setting", listener, section, key, value)
                                       : heading || /^(;|$)/.test(line);
                faulty ||= understood ? 0 : index + 1;
            });
            return faulty;
        },
    };
}
