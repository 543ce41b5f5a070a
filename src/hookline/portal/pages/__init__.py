"""Each module holds the views and forms of one page, beside the template of the same name."""
