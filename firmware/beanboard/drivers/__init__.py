"""The hardware's interfaces: what the service needs from a Pi, or from a mock of one."""

from .audio import Pull
from .hardware import Hardware, SoundCard, Strip, Task, Worker

__all__ = ["Hardware", "Pull", "SoundCard", "Strip", "Task", "Worker"]
