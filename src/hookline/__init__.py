"""Hookline sends your webhooks and never loses track of one."""
