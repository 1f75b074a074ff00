"""What a web or worker process loads before its first piece of work, so that no user waits for it."""

import gc
from importlib import import_module

from django.conf import settings

from equity.warm_up import load_kernels


def warm_up() -> None:
    import_module(settings.ROOT_URLCONF)
    load_kernels()
    calm_the_collector()


def calm_the_collector() -> None:
    gc.freeze()  # what is loaded by now stays, so no collection need scan it again, not even the one at exit
    # An import or a balance holds a hundred thousand small objects, which the default would keep rescanning.
    gc.set_threshold(200_000)
