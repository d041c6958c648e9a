#include "shell/store.h"

#include <stdlib.h>
#include <string.h>

constexpr int MAX_DAMAGED_COPIES = 1000;

typedef struct {
    ReadResult read;
    RecordResult record;
    Bytes contents;
    Line why;
} Reading;

static Reading read_and_merge(Store store, Document document, const char *suffix)
{
    Line name = line_of("%s%s", document.file.name, suffix);
    StoredFile file = {document.file.folder, name.text};
    Reading reading = {};
    reading.read = store.host->read(file, &reading.contents, &reading.why);
    if (reading.read == READ_OK)
        reading.record = document.merge(document.object, &reading.contents, &reading.why);
    return reading;
}

static bool write_file(Store store, StoredFile file, const char *suffix, const Bytes *contents,
                       Line *why)
{
    Line name = line_of("%s%s", file.name, suffix);
    return store.host->write((StoredFile){file.folder, name.text}, contents, why);
}

static void report(Store store, StoredFile file, Line trouble)
{
    notices_add(store.notices, line_of("%s %s", store.host->locate(file).text, trouble.text));
}

/* True if the file is one that must not be written over. */
static bool report_if_untouchable(Store store, StoredFile file, const Reading *reading)
{
    if (reading->read == READ_FAILED)
        report(store, file,
               line_of("cannot be read (%s). It is left alone, and changes are not saved.",
                       reading->why.text));
    else if (reading->record == RECORD_NEWER)
        report(store, file,
               line_of("is from a newer Triptych. It is left alone, and changes are not saved."));
    return reading->read == READ_FAILED || reading->record == RECORD_NEWER;
}

void store_load(Store store, Document document)
{
    Reading reading = read_and_merge(store, document, "");
    if (!report_if_untouchable(store, document.file, &reading) &&
        reading.record == RECORD_DAMAGED) {
        Reading previous = read_and_merge(store, document, ".previous");
        bool recovered = previous.read == READ_OK && previous.record == RECORD_OK;
        /* Whatever is good in the damaged file is newer, so it goes on top. */
        document.merge(document.object, &reading.contents, &reading.why);
        report(store, document.file,
               line_of("is damaged (%s). It is kept%s.", reading.why.text,
                       recovered ? ", and its previous copy fills in" : ""));
        bytes_free(&previous.contents);
    }
    bytes_free(&reading.contents);
}

static bool is_taken(Store store, StoredFile file, const char *suffix)
{
    Line name = line_of("%s%s", file.name, suffix), why;
    Bytes contents = {};
    ReadResult result = store.host->read((StoredFile){file.folder, name.text}, &contents, &why);
    bytes_free(&contents);
    return result != READ_MISSING;
}

static bool keep_damaged(Store store, StoredFile file, const Bytes *contents, Line *why)
{
    for (int copy = 1; copy <= MAX_DAMAGED_COPIES; copy++) {
        Line suffix = line_of(".damaged-%d", copy);
        if (is_taken(store, file, suffix.text))
            continue;
        bool kept = write_file(store, file, suffix.text, contents, why);
        if (kept)
            report(store, file,
                   line_of("was damaged, and is kept as %s%s.", file.name, suffix.text));
        return kept;
    }
    *why = line_of("too many damaged copies");
    return false;
}

static bool replace(Store store, StoredFile file, const Reading *old, const Bytes *contents)
{
    Line why = line_of("out of memory");
    bool saved = !contents->failed;
    if (saved && old->read == READ_OK)
        saved = old->record == RECORD_DAMAGED
                    ? keep_damaged(store, file, &old->contents, &why)
                    : write_file(store, file, ".previous", &old->contents, &why);
    saved = saved && write_file(store, file, "", contents, &why);
    if (!saved)
        report(store, file,
               line_of("could not be saved (%s). What it held is unchanged.", why.text));
    return saved;
}

bool store_save(Store store, Document document)
{
    int lock = store.host->lock(document.file.folder);
    Reading old = read_and_merge(store, document, "");
    Bytes contents = {};
    document.encode(document.object, &contents);
    bool unchanged = old.read == READ_OK && !contents.failed &&
                     old.contents.size == contents.size &&
                     memcmp(old.contents.data, contents.data, contents.size) == 0;
    bool saved = unchanged || (!report_if_untouchable(store, document.file, &old) &&
                               replace(store, document.file, &old, &contents));
    store.host->unlock(lock);
    bytes_free(&contents);
    bytes_free(&old.contents);
    return saved;
}

bool profile_open(Profile *profile, const Game *game)
{
    /* The second half is room to load a stored one into. */
    *profile = (Profile){game, calloc(2, game->profile->size), line_of("%s.progress", game->id)};
    return profile->data;
}

void profile_close(Profile *profile)
{
    free(profile->data);
    profile->data = nullptr;
}

static RecordResult merge_profile(void *object, const Bytes *contents, Line *fault)
{
    Profile *profile = object;
    const Schema *schema = profile->game->profile;
    void *stored = (char *)profile->data + schema->size;
    RecordResult result = record_load(schema, stored, contents->data, contents->size);
    if (result == RECORD_OK)
        profile->game->merge_profile(profile->data, stored);
    else
        *fault = line_of("its contents do not check out");
    return result;
}

static void encode_profile(const void *object, Bytes *contents)
{
    const Profile *profile = object;
    record_save(profile->game->profile, profile->data, contents);
}

Document profile_document(Profile *profile)
{
    return (Document){
        {FOLDER_DATA, profile->file_name.text}, profile, merge_profile, encode_profile};
}
