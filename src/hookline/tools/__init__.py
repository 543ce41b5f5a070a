"""The programs behind `hookline demo`, `certify`, `listen` and `import svix`. The server needs none of them."""
