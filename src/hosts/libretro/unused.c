/* The parts of the interface that a front end requires, and that this core has no use for. */
#include "hosts/libretro/core.h"

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

unsigned retro_get_region(void)
{
    return RETRO_REGION_NTSC;
}

void retro_init(void)
{
}

void retro_deinit(void)
{
}

void retro_set_audio_sample(retro_audio_sample_t)
{
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    (void)port, (void)device;
}

void retro_cheat_reset(void)
{
}

void retro_cheat_set(unsigned index, bool enabled, const char *code)
{
    (void)index, (void)enabled, (void)code;
}

bool retro_load_game_special(unsigned game_type, const struct retro_game_info *info,
                             size_t num_info)
{
    (void)game_type, (void)info, (void)num_info;
    return false;
}

void *retro_get_memory_data(unsigned)
{
    return nullptr;
}

size_t retro_get_memory_size(unsigned)
{
    return 0;
}
