"""The catalogue as an OpenAPI document that describes the requests which a webhook gets."""

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.catalog.document import VERSION, VERSIONS, write_document
from hookline.domain.catalog.entries import with_shape
from hookline.domain.catalog.request_form import RequestForm, header_parameters
from hookline.domain.catalog.schema_parts import Json
from hookline.domain.events.versions import check_label, label_order, serving_label
from hookline.domain.request.payload import content_type
from hookline.models import codec
from hookline.models.catalog import CatalogDocument, CatalogQuery
from hookline.operations.catalog.feature_flags import hidden_from
from hookline.operations.common import needs
from hookline.operations.publishing.validation import current_catalog
from hookline.settings import Settings
from hookline.store.catalog import event_types
from hookline.store.catalog.catalog_cache import CatalogSnapshot

_MOST_KEPT = 8  # documents in a process's memory


@needs(None)
def export_catalog(core: Core, caller: Caller, query: CatalogQuery) -> CatalogDocument:
    """Export the catalogue as an OpenAPI document

    It describes each request's body and headers, as a webhook with the installation's defaults gets them. Importing
    it changes nothing.
    """
    snapshot, pinned = core.catalog.refresh(core.database), query.api_version is not None
    asked = None if query.api_version is None else check_label(query.api_version, "apiVersion")
    # Versions that get the same shapes share a document, so that no caller can make this process build many.
    label, form = serving_label(_labels(core, snapshot), asked), request_form(core.settings, query)
    title = f"{core.settings.portal_name} events"
    with core.database.read() as tx:
        hidden = hidden_from(tx, caller)
    if not (document := snapshot.documents.get(key := codec.encode([title, form, pinned, label, sorted(hidden)]))):
        webhooks, components = _written(core, form, label, hidden, with_versions=not pinned)
        info = {"title": title, "version": snapshot.revision or "0"}
        document = CatalogDocument(openapi="3.1.0", info=info, webhooks=webhooks, components=components)
        snapshot.documents = dict([*snapshot.documents.items(), (key, document)][-_MOST_KEPT:])
    return document


@needs(None)
def catalog_labels(core: Core, caller: Caller) -> list[str]:
    """The versions that a customer can choose, oldest first: those with an older shape, and that of new webhooks."""
    labels = [*_labels(core, current_catalog(core)), core.settings.default_webhook.api_version]
    return sorted({label_order(each): each for each in labels if each}.values(), key=label_order)


def _labels(core: Core, snapshot: CatalogSnapshot) -> list[str]:
    if snapshot.labels is None:
        with core.database.read() as tx:
            snapshot.labels = sorted(set().union(*event_types.older_shapes(tx).values()), key=label_order)
    return snapshot.labels


def request_form(settings: Settings, query: CatalogQuery) -> RequestForm:
    if query.payload_format == "raw":
        return RequestForm()
    webhook = settings.default_webhook
    payload_format, own = query.payload_format or webhook.payload_format, webhook.own_headers
    signatures, pinned = [*own["signatureSchemes"], *own["customSignature"]], query.api_version is not None
    return RequestForm(
        payload_format=payload_format,
        method=webhook.method.lower(),
        media_type=webhook.content_type or content_type(payload_format),
        parameters=header_parameters(settings.header_prefix, signatures, pinned=pinned),
    )


def _written(
    core: Core, form: RequestForm, api_version: str | None, hidden: frozenset[str], *, with_versions: bool
) -> tuple[Json, Json]:
    with core.database.read() as tx:
        entries = [each for each in event_types.entries(tx) if each.name not in hidden]
        older, flagged = event_types.older_shapes(tx), event_types.feature_flags(tx)
    extensions: dict[str, Json] = {
        name: {VERSIONS: codec.encode(each).decode()} for name, each in older.items() if with_versions
    }
    for at, entry in enumerate(entries):
        if label := serving_label(older.get(entry.name, ()), api_version):
            entries[at], extensions[entry.name] = with_shape(entry, older[entry.name][label]), {VERSION: label}
    for name, flags in flagged.items():
        extensions[name] = extensions.get(name, {}) | {"x-svix-feature-flags": flags}
    return write_document(entries, form, extensions)
