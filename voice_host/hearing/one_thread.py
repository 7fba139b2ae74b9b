"""On matrices as small as ours, more threads only spin, and take the core that plays the chime."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import numpy  # noqa: F401 (the controller finds only the libraries that are loaded)
from threadpoolctl import ThreadpoolController

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def on_one_thread(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    limit = ThreadpoolController().wrap(limits=1, user_api="blas")
    limited: Callable[Arguments, Result] = limit(work)
    return limited
