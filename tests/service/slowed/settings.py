from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS, RATES

INSTALLED_APPS = [*INSTALLED_APPS, "tests.service.slowed"]
JOB_TURN_SECONDS = 0.3
RATES = RATES | {"api": (10**6, 60), "sign_in": (1000, 60), "calculator": (10, 10**9)}
