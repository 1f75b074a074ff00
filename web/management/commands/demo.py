import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from accounts.models import User, normal_email
from accounts.plans import Plan
from core.jobs.runner import working_on
from core.models import JobState
from web.demo import fill


class Command(BaseCommand):
    help = "Make an account full of generated data, so that every page has something to show."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--email", default="demo@feltbook.localhost", help="default: %(default)s")
        parser.add_argument(
            "--days", default=120, type=int, help="how far back it goes; default: %(default)s"
        )

    def handle(self, *args: Any, email: str, days: int, **options: Any) -> None:
        if not 7 <= days <= 3650:
            raise CommandError("--days must be from 7 to 3650.")
        call_command(
            "migrate", interactive=False, verbosity=0
        )  # it may be the first thing that a newcomer runs
        if User.objects.filter(email=normal_email(email)).exists():
            raise CommandError(f"{email} already has an account. Delete it, or give another with --email.")
        password = secrets.token_urlsafe(12)
        user = User.objects.create_user(email, password, plan=Plan.MAX)
        self.stdout.write(f"Playing {days} days of poker...")
        try:
            for job in fill(user, days=days):
                for _progress in working_on(job):
                    pass
                if job.state != JobState.DONE:
                    raise CommandError(f"The demo's {job.kind} job ended as {job.state}: {job.error}")
            self.stdout.write("The demo account is ready.")
        finally:  # last, or the jobs' log would push it off the screen
            self.stdout.write(f"E-mail    {user.email}\nPassword  {password}")
