#!/usr/bin/env python3
"""Cookie through ctypes, with Gymnasium's reset and step conventions. It needs no other package.

Run it to play at random and to time the batches. TRIPTYCH_LIBRARY names the library, if that is not installed.
"""

import ctypes as c
import os
import random
import time
from array import array

ACTION_WORDS = 7  # a TriptychAction: its kind, then six arguments
PLAYING = 0
FIELDS = (b"kitchen.actors.kind", b"kitchen.actors.x", b"kitchen.actors.y")
ACTORS = 9
ACTIONS = 18


class Status(c.Structure):
    _fields_ = [("score", c.c_int64), ("outcome", c.c_int32), ("ticks", c.c_uint32)]


lib = c.CDLL(os.environ.get("TRIPTYCH_LIBRARY", "libtriptych.so.1"))
lib.triptych_error.restype = c.c_char_p


def check(result):
    if result < 0:
        raise ValueError(lib.triptych_error().decode())
    return result


class CookieEnv:
    """An action is a number below ACTIONS. An observation is each actor's kind, then x, then y."""

    def __init__(self, level=1, max_ticks=90_000):
        self.game, self.max_ticks, self.score = c.c_void_p(), max_ticks, 0
        self.chance = random.Random()
        check(lib.triptych_create(b"cookie", c.byref(self.game)))
        check(lib.triptych_set_option(self.game, b"level", str(level).encode()))

    def observe(self):
        values, observation = (c.c_int64 * ACTORS)(), []
        for field in FIELDS:
            check(lib.triptych_read(self.game, field, values, ACTORS))
            observation += values[:]
        return observation

    def reset(self, *, seed=None, options=None):
        if seed is not None:
            self.chance.seed(seed)
        check(lib.triptych_reset(self.game, c.c_uint32(self.chance.getrandbits(32))))
        self.score = 0
        return self.observe(), {}

    def step(self, action):
        status = Status()
        check(lib.triptych_step(self.game, (c.c_int32 * ACTION_WORDS)(action)))
        check(lib.triptych_status(self.game, c.byref(status)))
        reward, self.score = status.score - self.score, status.score
        return self.observe(), reward, status.outcome != PLAYING, status.ticks >= self.max_ticks, {}

    def render(self):
        """The original's screen: 256 x 192 pixels of 0x00RRGGBB."""
        pixels = (c.c_uint32 * (256 * 192))()
        check(lib.triptych_draw(self.game, 2, pixels, 256, 192))
        return pixels

    def close(self):
        lib.triptych_destroy(self.game)
        self.game = None


class CookieBatch:
    """Many games, stepped by one call. One that ends begins again at once.

    Observations are a buffer for each of FIELDS, ACTORS values to a game. NumPy can wrap them uncopied.
    """

    def __init__(self, count):
        self.envs = [CookieEnv() for _ in range(count)]
        self.games = (c.c_void_p * count)(*(env.game for env in self.envs))
        self.actions = array("i", [0]) * (ACTION_WORDS * count)
        self.statuses = (Status * count)()
        self.values = [(c.c_int64 * (ACTORS * count))() for _ in FIELDS]
        self.scores = [0] * count

    def observe(self):
        for field, values in zip(FIELDS, self.values):
            check(lib.triptych_read_batch(self.games, len(self.games), field, values, len(values)))
        return self.values

    def reset(self, *, seed=None, options=None):
        for index, env in enumerate(self.envs):
            env.reset(seed=None if seed is None else seed + index)
        self.scores = [0] * len(self.envs)
        return self.observe(), {}

    def step(self, actions):
        self.actions[::ACTION_WORDS] = array("i", actions)
        address = c.c_void_p(self.actions.buffer_info()[0])
        check(lib.triptych_step_batch(self.games, address, self.statuses, len(self.games)))
        raw = memoryview(self.statuses).cast("B")
        scores, ended = raw.cast("q")[::2].tolist(), list(map(bool, raw.cast("i")[2::4]))
        rewards = [now - before for now, before in zip(scores, self.scores)]
        for index in [index for index, over in enumerate(ended) if over]:
            self.envs[index].reset()
            scores[index] = 0
        self.scores = scores
        return self.observe(), rewards, ended, [False] * len(ended), {}

    def close(self):
        for env in self.envs:
            env.close()


def main():
    chance, env = random.Random(1), CookieEnv()
    env.reset(seed=1)
    total, over, start, steps = 0, False, time.perf_counter(), 0
    while not over:
        _, reward, terminated, truncated, _ = env.step(chance.randrange(ACTIONS))
        total, over, steps = total + reward, terminated or truncated, steps + 1
    print(f"one game: score {total}, {steps / (time.perf_counter() - start):,.0f} steps a second")
    env.close()

    batch = CookieBatch(256)
    batch.reset(seed=1)
    choices = [chance.choices(range(ACTIONS), k=256) for _ in range(101)]
    total, start, rounds = 0, time.perf_counter(), 5000
    for step in range(rounds):
        total += sum(batch.step(choices[step // 4 % 101])[1])
    print(f"256 games: score {total}, {256 * rounds / (time.perf_counter() - start):,.0f} steps a second")
    batch.close()


if __name__ == "__main__":
    main()
