#include "ui/touch.h"

/* In units. */
constexpr int SLOP = 18;
constexpr int NOTCH = 40;
constexpr int STICK_REACH = 70;

static const float counts_a_unit = 0.6f; /* the view then keeps pace with the finger */

static Finger *find(const Input *input, int id)
{
    for (Finger *finger = input->touch->fingers; finger < input->touch->fingers + MAX_FINGERS;
         finger++)
        if (finger->role != FINGER_UP && finger->id == id)
            return finger;
    return nullptr;
}

static void point(Input *input, Vec2 at)
{
    input->pointer = at;
    input->pointer_moved = true;
}

static void hold(Input *input, Finger *finger, Control control)
{
    finger->role = FINGER_HOLDING;
    finger->control = control;
    input_set(input, control, true);
}

/* One finger to a job, so that a stray one cannot let go of another's stick or button. */
static bool is_taken(const Touch *touch, Finger job)
{
    for (const Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++)
        if (finger->role == job.role && finger->control == job.control)
            return true;
    return false;
}

void touch_begin(Input *input, int id, Vec2 at)
{
    Touch *touch = input->touch;
    Finger *finger = touch->fingers;
    while (finger + 1 < touch->fingers + MAX_FINGERS && finger->role != FINGER_UP)
        finger++;
    Finger landed = {touch->swipe == SWIPE_STEERS  ? FINGER_STEERING
                     : touch->swipe == SWIPE_LOOKS ? FINGER_LOOKING
                                                   : FINGER_TAPPING,
                     id, .start = at, .at = at};
    for (int i = 0; i < touch->button_count; i++)
        if (box_contains(touch->buttons[i].pixels, at))
            landed = (Finger){FINGER_HOLDING, id, touch->buttons[i].control};
    if (finger->role != FINGER_UP || is_taken(touch, landed))
        return;
    input->using_pad = false;
    *finger = landed;
    if (landed.control)
        input_set(input, landed.control, true);
}

/* The stick's middle is where the finger landed, and is dragged along beyond its reach. */
static void steer(Input *input, Finger *finger, Vec2 way)
{
    Vec2 push = vec2_scale(way, 1 / max_float(vec2_length(way), STICK_REACH));
    finger->start = vec2_sub(finger->at, vec2_scale(push, STICK_REACH * input->touch->scale));
    input_set_stick(input, 0, push);
}

void touch_move(Input *input, int id, Vec2 at)
{
    Finger *finger = find(input, id);
    if (!finger)
        return;
    float scale = max_float(input->touch->scale, 0.01f);
    Vec2 way = vec2_scale(vec2_sub(at, finger->start), 1 / scale);
    if (finger->role == FINGER_LOOKING)
        input->motion =
            vec2_add(input->motion, vec2_scale(vec2_sub(at, finger->at), counts_a_unit / scale));
    finger->at = at;
    if (finger->role == FINGER_STEERING) {
        steer(input, finger, way);
    } else if (finger->role == FINGER_TAPPING && fabsf(way.x) > SLOP) {
        point(input, finger->start);
        hold(input, finger, MOUSE_LEFT);
        input->pressed = CONTROL_NONE; /* a drag clicks nothing */
    } else if (finger->role == FINGER_SCROLLING ||
               (finger->role == FINGER_TAPPING && fabsf(way.y) > SLOP)) {
        int notches = (int)(way.y / NOTCH);
        finger->role = FINGER_SCROLLING;
        finger->start.y += (float)(notches * NOTCH) * scale;
        input->wheel -= notches;
    } else if (finger->control == MOUSE_LEFT && input->touch->swipe == SWIPE_POINTS) {
        point(input, at);
    }
}

void touch_end(Input *input, int id, bool cancelled)
{
    Finger *finger = find(input, id);
    if (!finger)
        return;
    if (finger->role == FINGER_TAPPING && !cancelled) {
        point(input, finger->start);
        hold(input, finger, MOUSE_LEFT);
    }
    if (finger->role == FINGER_STEERING)
        input_set_stick(input, 0, (Vec2){});
    if (finger->control)
        input_set(input, finger->control, false);
    *finger = (Finger){};
}
