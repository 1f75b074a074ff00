"""What a web or worker process loads before its first piece of work, so that no user waits for it."""

import gc
from importlib import import_module

from django.conf import settings

from equity.warm_up import load_kernels


def warm_up() -> None:
    import_module(settings.ROOT_URLCONF)
    load_kernels()
    gc.freeze()  # what is loaded by now stays, so no collection need scan it again
