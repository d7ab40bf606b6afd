"""Workers that need no thread, for tests and for a browser."""

import math

from beanboard.drivers import Task
from beanboard.engine.platform import Clock


class VirtualWorkers:
    """Background tasks that run when they start, and then only in `catch_up`."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._workers: list[_VirtualWorker] = []

    def start_worker(self, task: Task) -> "_VirtualWorker":
        self._workers.append(_VirtualWorker(task))
        return self._workers[-1]

    def catch_up(self) -> None:
        for worker in self._workers:
            if self._clock.now() >= worker.due:
                worker.due = worker.task() + self._clock.now()


class _VirtualWorker:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.due = math.inf
        while task() < math.inf:
            pass

    def wake(self) -> None:
        self.due = -math.inf

    def close(self, patience: float = 0) -> None:
        self.task()
