from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class CoreConfig(AppConfig):
    name = "core"

    def ready(self) -> None:
        # Kinds of job, limits and chores register themselves when their modules are imported.
        autodiscover_modules("tasks")
        autodiscover_modules("limits")
        autodiscover_modules("chores")
