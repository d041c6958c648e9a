#include "hosts/cli/cli.h"

#include "hosts/posix/host.h"
#include "hosts/posix/media.h"
#include "run/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Status cli_print_json(cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    if (!text)
        return cli_fail(STATUS_FAILED, line_of("out of memory"));
    puts(text);
    cJSON_free(text);
    return STATUS_OK;
}

Status cli_print(const Call *call, cJSON *json)
{
    if (!json || cli_flag(call, "json"))
        return cli_print_json(json);
    int width = 0;
    for (const cJSON *item = json->child; item; item = item->next)
        width = max_int(width, (int)strlen(item->string));
    for (const cJSON *item = json->child; item; item = item->next)
        if (cJSON_IsNumber(item))
            printf("%-*s  %.10g\n", width, item->string, item->valuedouble);
        else if (cJSON_IsString(item) || cJSON_IsBool(item))
            printf("%-*s  %s\n", width, item->string,
                   cJSON_IsString(item) ? item->valuestring
                   : cJSON_IsTrue(item) ? "yes"
                                        : "no");
    cJSON_Delete(json);
    return STATUS_OK;
}

static cJSON *json_of_value(const Field *field, const void *object, int index)
{
    int64_t value = field_get(field, object, index);
    if (field->type == FIELD_U64)
        return cJSON_CreateString(line_of("%llx", (unsigned long long)value).text);
    return field->type == FIELD_BOOL ? cJSON_CreateBool(value != 0)
                                     : cJSON_CreateNumber((double)value);
}

cJSON *cli_json_of_fields(const Schema *schema, const void *object)
{
    cJSON *json = cJSON_CreateObject();
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        cJSON *values = field->stride ? cJSON_CreateArray() : json_of_value(field, object, 0);
        for (int i = 0; field->stride && i < field->count; i++)
            cJSON_AddItemToArray(values, json_of_value(field, object, i));
        cJSON_AddItemToObject(json, field->name, values);
    }
    return json;
}

cJSON *cli_json_of_session(const Session *session)
{
    Results results = session->game->results(session->state);
    Line hash = line_of("%016llx", (unsigned long long)session_hash(session));
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "game", session->game->id);
    cJSON_AddNumberToObject(json, "ticks", session->ticks);
    cJSON_AddStringToObject(json, "hash", hash.text);
    for (int i = 0; i < MAX_RESULTS && results.list[i].name; i++) {
        int64_t value = results.list[i].value;
        cJSON_AddItemToObject(json, results.list[i].name,
                              results.list[i].is_flag ? cJSON_CreateBool(value != 0)
                                                      : cJSON_CreateNumber((double)value));
    }
    return json;
}

Status cli_wrote(bool written, const char *path, const Line *why)
{
    return written ? STATUS_OK
                   : cli_fail(STATUS_FAILED, line_of("cannot write %.300s: %s", path, why->text));
}

void cli_progress(Meter *meter, const char *doing, int64_t done, int64_t total)
{
    int64_t now = posix_host.now();
    if (meter->reported && now - meter->reported < BILLION)
        return;
    if (meter->reported) {
        meter->on_show = isatty(STDERR_FILENO);
        fprintf(stderr, "%s: %d%%%c", doing, (int)(100 * done / total),
                meter->on_show ? '\r' : '\n');
    }
    meter->reported = now;
}

void cli_progress_clear(Meter *meter)
{
    if (meter->on_show)
        fputs("\033[K", stderr);
    meter->on_show = false;
}

Status cli_write_replay(const char *path, Timeline *timeline)
{
    Bytes contents = {};
    Line why;
    timeline_seal(timeline);
    replay_copy_log(&timeline->replay, 0, true, &contents);
    Status status = cli_wrote(file_write(path, &contents, &why), path, &why);
    bytes_free(&contents);
    return status;
}

Status cli_write_png(const char *path, const Canvas *canvas)
{
    Line why;
    return cli_wrote(media_write_png(path, canvas, &why), path, &why);
}

bool cli_read(const char *path, Parcel *parcel)
{
    Line why;
    bool read = parcel_read(&posix_host, path, parcel, &why);
    if (!read)
        cli_fail(STATUS_FAILED, line_of("cannot read %.300s: %s", path, why.text));
    return read;
}
