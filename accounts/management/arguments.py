from django.core.management import CommandError

from accounts.models import User


def user_by_email(email: str) -> User:
    try:
        return User.objects.get_by_natural_key(email)
    except User.DoesNotExist:
        raise CommandError(f"No account has the address {email}.") from None
