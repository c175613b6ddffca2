"""A pool's hold on a job that overruns, crashes or dies."""

import math
import os
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from lakatos.workers.pool import Pool
from lakatos.workers.worker import perform


@pytest.fixture
def pool():
    with closing(Pool(1, int)) as started:
        yield started


class SlowToGo:
    def __del__(self):
        time.sleep(60)


def overrunning():
    SlowToGo()
    time.sleep(60)
    return "late"


def test_an_alarm_that_is_lost_in_a_finalizer_rings_again_quietly(monkeypatch):
    complaints = []
    monkeypatch.setattr(sys, "unraisablehook", complaints.append)
    done = perform(overrunning, 0.01)
    assert (done.value, done.fault, done.worn, complaints) == (None, None, True, [])


def test_a_job_that_no_signal_interrupts_costs_only_its_worker(pool):
    first = pool.run(os.getpid, math.inf).value
    done = pool.run(partial(sum, range(10**15)), 0)
    assert (done.value, done.fault, done.lapses) == (None, None, 1)
    assert pool.run(os.getpid, math.inf).value not in (first, None)


def test_a_crash_and_a_death_are_faults(pool):
    assert "ZeroDivisionError" in pool.run(partial(divmod, 1, 0), math.inf).fault
    assert "died" in pool.run(partial(os._exit, 1), math.inf).fault
    assert pool.run(partial(divmod, 7, 2), math.inf).value == (3, 1)
