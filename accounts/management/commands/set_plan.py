from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from accounts import services
from accounts.management.arguments import user_by_email
from accounts.plans import Plan


class Command(BaseCommand):
    help = "Move a user to another plan. Moving down deletes nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")
        parser.add_argument("plan", type=str.lower, choices=Plan.values)

    def handle(self, *args: Any, email: str, plan: str, **options: Any) -> None:
        user = user_by_email(email)
        services.set_plan(user=user, plan=plan)
        self.stdout.write(f"{user.email} is on the {Plan(plan).label} plan.")
