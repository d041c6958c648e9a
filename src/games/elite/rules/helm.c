#include "games/elite/rules/helm.h"

/* With recentring, pushing against a stick first snaps it to the middle. */
static void push_stick(const Helm *helm, int8_t *stick, int push)
{
    int pushed = *stick + push;
    pushed = pushed < INT8_MIN ? -STICK_LIMIT : min_int(pushed, STICK_LIMIT);
    *stick = (int8_t)(!helm->no_recentring && pushed * push < 0 ? 0 : pushed);
}

/* [DOKEY] */
void helm_push(Helm *helm, unsigned held)
{
    if (held & HOLD_LEFT)
        push_stick(helm, &helm->roll_stick, 7);
    if (held & HOLD_RIGHT)
        push_stick(helm, &helm->roll_stick, -7);
    if (held & HOLD_CLIMB)
        push_stick(helm, &helm->pitch_stick, -14);
    if (held & HOLD_DIVE)
        push_stick(helm, &helm->pitch_stick, 14);
}

static int8_t towards_middle(int stick, int step)
{
    return (int8_t)(stick - clamp_int(stick, -step, step));
}

/* Small deflections count half, for fine control. [cntr, M%] */
void helm_settle(Helm *helm, bool autopilot)
{
    if (!helm->undamped || autopilot) {
        helm->roll_stick = towards_middle(helm->roll_stick, 2);
        helm->pitch_stick = towards_middle(helm->pitch_stick, 1);
    }
    int roll = abs(helm->roll_stick) / 4;
    /* The roll leaves a carry behind, which the original adds to the pitch. */
    int carry = roll >= 8 || roll % 2;
    int pitch = (abs(helm->pitch_stick) + 4 - (helm->pitch_stick < 0) + carry) / 16;
    helm->roll_rate = (int8_t)(sign_or_plus(helm->roll_stick) * (roll >= 8 ? roll : roll / 2));
    helm->pitch_rate =
        (int8_t)(-sign_or_plus(helm->pitch_stick) * (pitch >= 3 ? pitch : pitch / 2));
}

void helm_throttle(Helm *helm, unsigned held)
{
    if ((held & HOLD_FASTER) && helm->speed < TOP_SPEED)
        helm->speed++;
    if ((held & HOLD_SLOWER) && helm->speed > 1)
        helm->speed--;
}
