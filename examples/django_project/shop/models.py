from django.db import models


class Order(models.Model):
    merchant = models.SlugField()
    number = models.SlugField(unique=True)
