from django.core.wsgi import get_wsgi_application

from .processes import end_with_parent
from .warm_up import warm_up

application = get_wsgi_application()
end_with_parent()
warm_up()
