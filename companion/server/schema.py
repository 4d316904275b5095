"""One JSON Schema of all that crosses the wire, made from the annotations in the code.

What a client sends may leave out fields that the service always writes, so a class has two
definitions: `SheetInput` as it is sent, and `Sheet` as it is received.
"""

import asyncio
from collections.abc import Callable, Mapping
from functools import cache, reduce
from inspect import getdoc
from operator import or_
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from aiohttp import web
from pydantic import TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from pydantic_core import core_schema
from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import COMMANDS, Command
from companion.campaign.engine.pipeline.frames import (
    OutcomeFrame,
    StaleFrame,
    UpdateFrame,
    WelcomeFrame,
)
from companion.campaign.engine.viewing.sections import SECTIONS
from companion.campaign.foundry.delivery import WorkFrame
from companion.campaign.hosting.registration import register_subjects
from companion.rules.record import Record
from companion.server.docstrings import field_docstrings
from companion.server.endpoints import Endpoints
from companion.server.frames import CommandFrame, Hello, RefusalFrame, RelayFrame, ResultFrame
from companion.server.home_network import HomeNetwork
from companion.server.setup import SETUP_STEPS, SetupEndpoints

Schema = dict[str, Any]

SENT = "Input"
"""Ends the name of each definition of what a client sends."""

ClientFrame = Hello | CommandFrame | RelayFrame
ServiceFrame = (
    WelcomeFrame | OutcomeFrame | UpdateFrame | StaleFrame | WorkFrame | ResultFrame | RefusalFrame
)
_POSTS = {"pair": Endpoints.pair, "home-network": HomeNetwork.switch} | {
    f"setup/{step}": getattr(SetupEndpoints, step) for step in SETUP_STEPS
}


class Nothing(TypedDict):
    """The result of a command that has nothing to say."""


async def serve(request: web.Request) -> web.Response:
    return web.json_response(await asyncio.to_thread(wire_schema))


@cache
def wire_schema() -> Schema:
    """Its `properties` are the commands' arguments, and the rest of the wire stands beside them."""
    register_subjects()
    commands = dict(sorted(COMMANDS.items()))
    posts = {path: get_type_hints(answer) for path, answer in _POSTS.items()}
    sent, sent_definitions = _described(
        {
            "arguments": {name: _named(name, each.arguments) for name, each in commands.items()},
            "bodies": {path: _named(path, hints["asked"]) for path, hints in posts.items()},
            "frames": {"client": ClientFrame},
        },
        "validation",
    )
    received, definitions = _described(
        {
            "results": {name: result_type(each) for name, each in commands.items()},
            "entries": {each.path: entry_type(each.build) for each in SECTIONS},
            "answers": {path: hints["return"] for path, hints in posts.items()},
            "frames": {"service": ServiceFrame},
        },
        "serialization",
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Companion commands",
        "type": "object",
        "properties": {
            name: link | _about(commands[name].handler) for name, link in sent["arguments"].items()
        },
        "results": _object(received["results"]),
        "view": _view(received["entries"]),
        "frames": sent["frames"] | received["frames"],
        "bodies": _object({path: sent["bodies"][path] | _about(_POSTS[path]) for path in posts}),
        "answers": _object(received["answers"]),
        "$defs": dict(sorted((sent_definitions | definitions).items())),
    }


def result_type(command: Command) -> Any:
    return reduce(
        or_, (Nothing if each is NoneType else each for each in _returns(command.handler))
    )


def entry_type(build: Callable[..., object]) -> Any:
    return reduce(or_, (each for each in _returns(build) if each is not NoneType))


def _returns(function: Callable[..., object]) -> tuple[Any, ...]:
    returned = get_type_hints(function, include_extras=True)["return"]
    return get_args(returned) if get_origin(returned) in (Union, UnionType) else (returned,)


def _named(name: str, form: type[Record]) -> type:
    """Named after its command or path, since a class such as `Advance` is clear only at home."""
    return create_model("".join(filter(str.isalnum, name.title())), __base__=form)


def _about(function: object) -> Schema:
    return {"description": said} if (said := getdoc(function)) else {}


def _view(entries: Mapping[str, Schema]) -> Schema:
    sections: Schema = {}
    campaign: Schema = {}
    for part in sorted(SECTIONS, key=lambda each: each.path):
        entry = entries[part.path]
        about = _about(part.build)
        if isinstance(part.source, str):
            campaign[part.source] = entry | about
        else:
            sections[part.name] = {"type": "object", "additionalProperties": entry, **about}
    return _object({"campaign": _object(campaign) | {"required": []}, **sections})


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _described(
    groups: Mapping[str, Mapping[str, Any]], mode: JsonSchemaMode
) -> tuple[dict[str, dict[str, Schema]], Schema]:
    """The schema of each type in each group, and the definitions that they refer to."""
    suffix = SENT if mode == "validation" else ""
    schemas, shared = TypeAdapter.json_schemas(
        [
            ((group, name), mode, TypeAdapter(kind))
            for group, kinds in groups.items()
            for name, kind in kinds.items()
        ],
        ref_template=f"#/$defs/{{model}}{suffix}",
        schema_generator=_WithDocstrings,
    )
    # pydantic tells namesakes apart by their modules, so adding one would rename the other.
    if namesakes := [key.replace("__", ".") for key in shared["$defs"] if "__" in key]:
        raise TypeError(f"Classes on the wire need names of their own: {', '.join(namesakes)}")
    return (
        {
            group: {name: schemas[(group, name), mode] for name in kinds}
            for group, kinds in groups.items()
        },
        {f"{key}{suffix}": each for key, each in shared["$defs"].items()},
    )


class _WithDocstrings(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        return _documented(super().model_schema(schema), schema["cls"])

    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> Schema:
        return _documented(super().typed_dict_schema(schema), schema["cls"])


def _documented(record: Schema, owner: type) -> Schema:
    fields = getattr(owner, "model_fields", {})
    docstrings = {
        (name in fields and fields[name].alias) or name: docstring
        for name, docstring in field_docstrings(owner).items()
    }
    for name, field in record.get("properties", {}).items():
        if name in docstrings:
            record["properties"][name] = {**field, "description": docstrings[name]}
    return record
