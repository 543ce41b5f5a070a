from django.db import IntegrityError, connection, transaction
from django.http import JsonResponse
from django.urls import path
from django.views.decorators.http import require_POST

from hookline import outbox
from shop.models import Order


@require_POST
def place_order(request, merchant, number):
    try:
        with transaction.atomic():  # the event and the order are committed together, or neither is
            event_id = outbox.publish(connection, "order.placed", {"number": number}, workspace=merchant)
            Order.objects.create(merchant=merchant, number=number)
    except IntegrityError:
        return JsonResponse({"error": "this order was placed before"}, status=409)
    return JsonResponse({"event": event_id}, status=201)


urlpatterns = [path("merchants/<slug:merchant>/orders/<slug:number>", place_order)]
