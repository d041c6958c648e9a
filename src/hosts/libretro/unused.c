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

void retro_set_controller_port_device(unsigned, unsigned)
{
}

void retro_cheat_reset(void)
{
}

void retro_cheat_set(unsigned, bool, const char *)
{
}

bool retro_load_game_special(unsigned, const struct retro_game_info *, size_t)
{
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
