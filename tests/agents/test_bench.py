"""A worker's hold on a job that overruns."""

import sys
import time

from lakatos.agents.bench import Bench
from lakatos.budget import StopReason


class SlowToGo:
    def __del__(self):
        time.sleep(60)


class Overrunning:
    seconds = 0

    def run(self, bench):
        SlowToGo()
        time.sleep(60)


def test_an_alarm_that_is_lost_in_a_finalizer_rings_again_quietly(monkeypatch):
    complaints = []
    monkeypatch.setattr(sys, "unraisablehook", complaints.append)
    assert Bench().perform(Overrunning()).fault == StopReason.TIME
    assert complaints == []
