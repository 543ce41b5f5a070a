"""What a Python team would build in Hookline's place. None of these keeps a record of attempts."""

IN_FLIGHT = 64
