"""Says what a field holds on the wire, where its annotation is looser."""

from collections.abc import Callable
from typing import Any

from pydantic import GetJsonSchemaHandler, TypeAdapter
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema


class DescribedAs:
    """Gives a field the JSON Schema of another type. Validation is unchanged.

    The type is asked for only when a schema is made, so it may hold the class that has the field.
    """

    def __init__(self, kind: Callable[[], Any]) -> None:
        self._kind = kind
        self._describing = False

    def __get_pydantic_json_schema__(
        self, _schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        described: Any = TypeAdapter(self._kind()).core_schema
        if self._describing:  # it holds itself, so refer to the definition that is being made
            return handler(described["schema"])
        self._describing = True
        try:
            return handler(described)
        finally:
            self._describing = False
