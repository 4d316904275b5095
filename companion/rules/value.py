"""Light immutable values, for what play makes by the thousand: texts, rolls and sheets."""

from typing import Any, Self, dataclass_transform

from msgspec import NODEFAULT, Struct, structs, to_builtins
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from companion.rules.record import STRICT


@dataclass_transform(frozen_default=True)
class Value(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Unlike a `Record`, it is not validated when it is made, but only when it is read from JSON.

    That makes it far cheaper to make, copy, compare and keep.
    """

    def but(self, **changes: Any) -> Self:
        """Return a copy that differs in the given fields."""
        return structs.replace(self, **changes)

    def as_dict(self) -> dict[str, Any]:
        return structs.asdict(self)

    def checked(self) -> Self:
        """Itself, or a ValueError if its fields do not go together."""
        return self

    @classmethod
    def __get_pydantic_core_schema__(cls, _: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        fields = {each.name: _field_schema(each, handler) for each in structs.fields(cls)}
        written = core_schema.typed_dict_schema(fields, cls=cls, config=STRICT)
        return core_schema.json_or_python_schema(
            json_schema=core_schema.no_info_after_validator_function(
                lambda given: cls(**given).checked(), written
            ),
            python_schema=core_schema.is_instance_schema(cls),
            serialization=core_schema.plain_serializer_function_ser_schema(to_builtins),
            ref=f"{cls.__module__}.{cls.__name__}:{id(cls)}",
        )


def _field_schema(
    field: structs.FieldInfo, handler: GetCoreSchemaHandler
) -> core_schema.TypedDictField:
    schema = handler.generate_schema(field.type)
    if not field.required:
        default = field.default_factory() if field.default is NODEFAULT else field.default
        schema = core_schema.with_default_schema(schema, default=default)
    return core_schema.typed_dict_field(schema, required=field.required)
