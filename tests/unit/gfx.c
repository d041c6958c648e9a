#include "support.h"

#include "gfx/camera.h"
#include "gfx/type.h"

#include <stdlib.h>

constexpr int SIZE = 61;

static Canvas black_canvas(void)
{
    Canvas canvas = {};
    assert_true(canvas_resize(&canvas, SIZE, SIZE));
    return canvas;
}

/* In pixels of full blue. */
static double area_covered(const Canvas *canvas)
{
    double sum = 0;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            sum += (canvas_row(canvas, y)[x] & 255) / 255.0;
    return sum;
}

static Vec2 anywhere(Chance *chance)
{
    float x = (float)chance_between(chance, -4000, 10000) / 100;
    return (Vec2){x, (float)chance_between(chance, -4000, 10000) / 100};
}

TEST(smoothed_shapes_cover_their_true_area)
{
    Canvas canvas = black_canvas();
    Paint blue = paint_solid(rgb(0xFF));
    draw_polygon(&canvas, (Vec2[]){{5.3f, 4.1f}, {55.3f, 14.1f}, {15.3f, 54.1f}}, 3, blue,
                 (Border){});
    assert_true(fabs(area_covered(&canvas) - 1200) < 3);
    canvas_clear(&canvas, rgb(0));
    draw_disc(&canvas, (Vec2){30.4f, 29.7f}, 20, blue);
    assert_true(fabs(area_covered(&canvas) - 1256.6) < 3);
    canvas_clear(&canvas, rgb(0));
    draw_outline(&canvas, (Box){10, 10, 40, 30}, 0, 2, rgb(0xFF));
    assert_true(fabs(area_covered(&canvas) - (40 * 30 - 36 * 26)) < 1);
    canvas_free(&canvas);
}

TEST(grown_polygons_meet_with_no_seam)
{
    Canvas canvas = black_canvas();
    const Vec2 corners[] = {{-9, -7}, {70, -3}, {75, 68}, {-4, 72}}, middle = {27.3f, 31.9f};
    for (int i = 0; i < 4; i++)
        draw_polygon(&canvas, (Vec2[]){corners[i], corners[(i + 1) % 4], middle}, 3,
                     paint_solid(rgb(0xFF)), (Border){.grow = 0.5f});
    assert_true(area_covered(&canvas) > SIZE * SIZE - 0.1);
    canvas_free(&canvas);
}

static Color shade_blue(const void *, Vec2)
{
    return rgb(0xFF);
}

static Color shade_round_a_hole(const void *, Vec2 point)
{
    return (Color){0, 0, 1, vec2_length(vec2_sub(point, (Vec2){30, 30})) > 20 ? 1.0f : 0.0f};
}

TEST(a_wash_leaves_out_only_what_its_shader_calls_hidden)
{
    Canvas canvas = black_canvas();
    draw_wash(&canvas, 8, shade_round_a_hole, nullptr);
    assert_int_equal(canvas_row(&canvas, 30)[30], 0);
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            if (shade_round_a_hole(nullptr, (Vec2){(float)x + 0.5f, (float)y + 0.5f}).a > 0)
                assert_int_equal(canvas_row(&canvas, y)[x], 0xFF);
    canvas_free(&canvas);
}

TEST(nothing_is_drawn_outside_the_clip)
{
    Canvas canvas = black_canvas();
    Type *type = type_create();
    Chance chance = {1};
    const Box clip = {13, 7, 30, 41};
    canvas_clip(&canvas, clip);
    for (int i = 0; i < 2000; i++) {
        Vec2 a = anywhere(&chance), b = anywhere(&chance), c = anywhere(&chance);
        draw_polygon(&canvas, (Vec2[]){a, b, c}, 3, paint_solid(rgb(0xFF)),
                     (Border){0.5f, rgb(0xFF), 1});
        draw_box(&canvas, (Box){a.x, a.y, b.x, b.y}, fabsf(c.x), paint_solid(rgb(0xFF)));
        draw_glow(&canvas, (Box){b.x, b.y, c.x, c.y}, rgb(0xFF));
        type_draw(type, &canvas, (Typeface){FONT_BOLD, fabsf(a.x)}, c, rgb(0xFF), "Wg½\xC3");
    }
    draw_wash(&canvas, 16, shade_blue, nullptr);
    assert_true(area_covered(&canvas) == (double)(clip.width * clip.height));
    type_destroy(type);
    canvas_free(&canvas);
}

/* The plain kernels are the only ones that some processors run. */
TEST(the_plain_kernels_agree_with_those_in_use)
{
    Canvas canvases[] = {black_canvas(), black_canvas()};
    const Kernels *sets[] = {&plain_kernels, kernels()};
    const Convex triangle = {3, {{0.6f, 0.8f, -20}, {-1, 0, 55}, {0, -1, 50}}, rgb(0xFF0000), 2};
    const Color above[] = {rgb(0x102030), rgb(0x805020), rgb(0x2090F0)},
                below[] = {rgb(0), rgb(0xFFFFFF), rgb(0x44)};
    Paint paint = paint_gradient((Vec2){0, 0}, color_fade(rgb(0x40FF80), 0.3f), (Vec2){SIZE, SIZE},
                                 rgb(0x2040FF));
    for (int i = 0; i < 2; i++) {
        sets[i]->wash(&canvases[i], (Region){3, 0, SIZE, 32}, above, below, 32);
        sets[i]->convex(&canvases[i], canvases[i].clip, &triangle, &paint);
        sets[i]->rounded(&canvases[i], canvases[i].clip, &(Rounded){{4.5f, 8, 40, 30}, 9, 3},
                         &paint);
        sets[i]->glow(&canvases[i], canvases[i].clip, (Box){10, 20, 50, 30}, &paint);
    }
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            for (int shift = 0; shift < 24; shift += 8)
                assert_true(abs((int)(canvas_row(&canvases[0], y)[x] >> shift & 255) -
                                (int)(canvas_row(&canvases[1], y)[x] >> shift & 255)) <= 2);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}

TEST(a_floor_that_runs_behind_the_eye_fills_the_lower_half)
{
    Canvas canvas = black_canvas();
    Camera camera = camera_make((Vec3){0, 1, 0}, 1, 0, canvas_box(&canvas), 40);
    const Vec3 corners[] = {{-900, 0, -900}, {900, 0, -900}, {900, 0, 900}, {-900, 0, 900}};
    Vertex vertices[4];
    for (int i = 0; i < 4; i++)
        vertices[i] = (Vertex){camera_view(&camera, corners[i]), rgb(0xFF)};
    camera_draw_polygon(&canvas, &camera, vertices, 4, (Border){});
    assert_true(fabs(area_covered(&canvas) - SIZE * SIZE / 2.0) < 5);
    assert_int_equal(canvas_row(&canvas, SIZE - 1)[0], 0xFF);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(smoothed_shapes_cover_their_true_area),
        cmocka_unit_test(grown_polygons_meet_with_no_seam),
        cmocka_unit_test(nothing_is_drawn_outside_the_clip),
        cmocka_unit_test(a_wash_leaves_out_only_what_its_shader_calls_hidden),
        cmocka_unit_test(the_plain_kernels_agree_with_those_in_use),
        cmocka_unit_test(a_floor_that_runs_behind_the_eye_fills_the_lower_half),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
