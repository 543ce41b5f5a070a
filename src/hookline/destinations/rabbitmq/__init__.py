"""RabbitMQ, over AMQP 0-9-1. Importing a module of this package needs the extra `rabbitmq`."""
