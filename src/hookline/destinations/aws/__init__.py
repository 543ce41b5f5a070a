"""Amazon SQS and EventBridge. Importing a module of this package needs the extra `aws`."""
