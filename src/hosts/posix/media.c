#include "hosts/posix/media.h"

#include "audio/synth.h"
#include "gfx/quantise.h"
#include "hosts/posix/files.h"

#include <cgif.h>
#include <errno.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

static size_t area_of(const Canvas *canvas)
{
    return (size_t)canvas->width * (size_t)canvas->height;
}

/* null once the draft has failed, for this reason or any other. */
static void *room_for(Draft *draft, size_t size)
{
    void *room = draft->error ? nullptr : malloc(size);
    if (!room && !draft->error)
        draft->error = ENOMEM;
    return room;
}

static void write_png_part(void *draft, void *data, int size)
{
    draft_write(draft, data, (size_t)size);
}

bool media_write_png(const char *path, const Canvas *picture, Line *why)
{
    Draft draft = draft_open(path);
    uint8_t *channels = room_for(&draft, 3 * area_of(picture)), *next = channels;
    for (int y = 0; channels && y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(canvas_row(picture, y)[x] >> shift);
    if (channels && !stbi_write_png_to_func(write_png_part, &draft, picture->width, picture->height,
                                            3, channels, 0))
        draft.error = ENOMEM;
    free(channels);
    return draft_finish(&draft, why);
}

static int write_gif_part(void *draft, const uint8_t *data, const size_t size)
{
    draft_write(draft, data, size);
    return ((Draft *)draft)->error;
}

bool media_write_gif(const char *path, Reel reel, Line *why)
{
    Draft draft = draft_open(path);
    const Canvas *frame = reel.next(reel.source);
    Quantiser *quantiser = room_for(&draft, sizeof *quantiser);
    uint32_t *before = room_for(&draft, area_of(frame) * sizeof *before);
    uint8_t *inks = room_for(&draft, area_of(frame));
    if (before)
        memset(before, UINT8_MAX, area_of(frame) * sizeof *before);
    CGIF *gif = inks ? cgif_newgif(&(CGIF_Config){.attrFlags = CGIF_ATTR_IS_ANIMATED |
                                                               CGIF_ATTR_NO_GLOBAL_TABLE,
                                                  .width = (uint16_t)frame->width,
                                                  .height = (uint16_t)frame->height,
                                                  .pWriteFn = write_gif_part,
                                                  .pContext = &draft})
                     : nullptr;
    for (; gif && frame && !draft.error; frame = reel.next(reel.source)) {
        quantise(quantiser, frame, before, inks);
        cgif_addframe(gif, &(CGIF_FrameConfig){&quantiser->palette[0][0], inks,
                                               CGIF_FRAME_ATTR_USE_LOCAL_TABLE |
                                                   CGIF_FRAME_ATTR_HAS_SET_TRANS,
                                               .delay = (uint16_t)(100 / reel.rate),
                                               .numLocalPaletteEntries = QUANTISED_INKS,
                                               .transIndex = INK_UNCHANGED});
    }
    if ((!gif || cgif_close(gif) != CGIF_OK) && !draft.error)
        draft.error = ENOMEM;
    free(inks);
    free(before);
    free(quantiser);
    return draft_finish(&draft, why);
}

static uint8_t weigh(uint32_t pixel, int red, int green, int blue, int base)
{
    return (uint8_t)(((base << 8) + 128 + red * (int)(pixel >> 16 & 255) +
                      green * (int)(pixel >> 8 & 255) + blue * (int)(pixel & 255)) >>
                     8);
}

static uint32_t average(uint32_t a, uint32_t b)
{
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F);
}

/* BT.601, with colour at half the resolution each way: what a Y4M file is taken to hold. */
static void split_planes(const Canvas *frame, uint8_t *luma, uint8_t *blue, uint8_t *red)
{
    int width = frame->width;
    for (int y = 0; y < frame->height; y++, luma += width) {
        const uint32_t *row = canvas_row(frame, y),
                       *below = canvas_row(frame, min_int(y + 1, frame->height - 1));
        for (int x = 0; x < width; x++)
            luma[x] = weigh(row[x], 66, 129, 25, 16);
        for (int x = 0; x < width && y % 2 == 0; x += 2) {
            int next = min_int(x + 1, width - 1);
            uint32_t mean = average(average(row[x], row[next]), average(below[x], below[next]));
            *blue++ = weigh(mean, -38, -74, 112, 128);
            *red++ = weigh(mean, 112, -94, -18, 128);
        }
    }
}

bool media_write_y4m(const char *path, Reel reel, Line *why)
{
    static const char mark[] = "FRAME\n";
    Draft draft = draft_open(path);
    const Canvas *frame = reel.next(reel.source);
    size_t luma = area_of(frame),
           chroma = (size_t)((frame->width + 1) / 2) * (size_t)((frame->height + 1) / 2);
    uint8_t *planes = room_for(&draft, luma + 2 * chroma);
    Line head = line_of("YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C420jpeg\n", frame->width, frame->height,
                        reel.rate);
    draft_write(&draft, head.text, strlen(head.text));
    for (; planes && frame && !draft.error; frame = reel.next(reel.source)) {
        split_planes(frame, planes, planes + luma, planes + luma + chroma);
        draft_write(&draft, mark, strlen(mark));
        draft_write(&draft, planes, luma + 2 * chroma);
    }
    free(planes);
    return draft_finish(&draft, why);
}

static void append_little(Bytes *bytes, uint32_t value, int size)
{
    const uint8_t parts[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    bytes_append(bytes, parts, (size_t)size);
}

bool media_write_wav(const char *path, uint32_t frames, int block,
                     void (*fill)(void *source, float *samples), void *source, Line *why)
{
    constexpr int PCM = 1;
    constexpr int CHANNELS = 2;
    constexpr int BITS = 16;
    constexpr int FRAME_SIZE = 4;
    constexpr int FORMAT_SIZE = 16;
    constexpr int REST_OF_HEAD = 36;
    Draft draft = draft_open(path);
    float *samples = room_for(&draft, CHANNELS * (size_t)block * sizeof *samples);
    Bytes out = {};
    bytes_append_text(&out, "RIFF");
    append_little(&out, REST_OF_HEAD + FRAME_SIZE * frames, 4);
    bytes_append_text(&out, "WAVEfmt ");
    const uint32_t format[] = {FORMAT_SIZE, CHANNELS << 16 | PCM, SAMPLE_RATE,
                               FRAME_SIZE * SAMPLE_RATE, BITS << 16 | FRAME_SIZE};
    for (int i = 0; i < COUNT_OF(format); i++)
        append_little(&out, format[i], 4);
    bytes_append_text(&out, "data");
    append_little(&out, FRAME_SIZE * frames, 4);
    for (int64_t left = frames; samples && left > 0 && !draft.error; left -= block, out.size = 0) {
        fill(source, samples);
        for (int i = 0; i < CHANNELS * (left < block ? left : block); i++)
            append_little(&out, (uint32_t)round_to_int(INT16_MAX * samples[i]), 2);
        draft.error = out.failed ? ENOMEM : 0;
        draft_write(&draft, out.data, out.size);
    }
    bytes_free(&out);
    free(samples);
    return draft_finish(&draft, why);
}
