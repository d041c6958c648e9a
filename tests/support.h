/* What the tests share: cmocka, seeded chance and a scratch home. */
#pragma once

#include "base/bytes.h"
#include "base/ints.h"
#include "base/text.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(void **)
/* A test that has TRIPTYCH_HOME to itself. */
#define AT_HOME(name) cmocka_unit_test_setup_teardown(name, home_make, home_remove)

typedef struct {
    uint32_t counter;
} Chance;

/* From low to high, both included. */
int chance_between(Chance *chance, int low, int high);

int home_make(void **unused);
int home_remove(void **unused);
Line home_path(const char *name);
void home_write(const char *name, const void *data, size_t size);
void home_write_text(const char *name, const char *text);
/* The caller frees it. */
Bytes read_whole(const char *path);
void assert_file_holds(const char *path, const void *data, size_t size);
