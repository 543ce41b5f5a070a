from django.db import migrations, models

from hookline import outbox


def create_outbox(apps, schema_editor):
    schema_editor.execute(outbox.sql(schema_editor.connection.vendor), params=None)


class Migration(migrations.Migration):
    operations = (
        migrations.CreateModel(
            "Order",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("merchant", models.SlugField()),
                ("number", models.SlugField(unique=True)),
            ],
        ),
        migrations.RunPython(create_outbox),
    )
