import logging
from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

logger = logging.getLogger(__name__)


class UnconfiguredBackend(BaseEmailBackend):
    """Production's default. The console would put reset links in the log."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        logger.error("An e-mail was not sent, because FELTBOOK_EMAIL_URL is not set")
        return 0
