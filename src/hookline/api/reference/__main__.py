"""`python -m hookline.api.reference > docs/openapi.json`"""

import sys

from hookline.api.reference.openapi import as_json, document

sys.stdout.buffer.write(as_json(document()))
