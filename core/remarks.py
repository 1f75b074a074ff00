"""Messages for people, as plain values.

Arithmetic that imports no Django still has things to say, and a job says them long before anyone reads
them. So a message travels as its English template and parameters, and `core.language` words it at the door.
"""

from dataclasses import asdict, dataclass, fields
from typing import Any, ClassVar, TypeAlias


class Figure:
    """A dataclass that a remark can mention and store, such as money. It is known again by its fields' names."""

    __slots__ = ()
    kinds: ClassVar[list[Any]] = []

    def __init_subclass__(cls) -> None:
        Figure.kinds.insert(0, cls)  # a dataclass with slots is made twice, and the second is the real one

    def to_json(self) -> dict[str, Any]:
        return asdict(self)  # type: ignore[call-overload, no-any-return]

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Figure":
        for kind in Figure.kinds:
            if {field.name for field in fields(kind)} == stored.keys():
                return kind(**stored)  # type: ignore[no-any-return]
        raise ValueError(f"no kind of figure has the fields {sorted(stored)}")


Parameter: TypeAlias = "str | int | float | Figure | Remark"


def N_(template: str) -> str:  # noqa: N802
    """Mark a template for translation where it is not given straight to a `Remark` or a `Refusal`."""
    return template


@dataclass(init=False)
class Remark:
    """A stable code for programs, and a sentence for people.

    >>> str(Remark("blank_row", "Line %(line)s is blank.", line=3))
    'Line 3 is blank.'
    """

    code: str
    template: str
    params: dict[str, Parameter]

    def __init__(self, code: str, template: str, /, **params: Parameter) -> None:
        self.code, self.template, self.params = code, template, params

    def __str__(self) -> str:
        return self.template % self.params

    def to_json(self) -> dict[str, Any]:
        params = {
            name: value if isinstance(value, str | int | float) else value.to_json()
            for name, value in self.params.items()
        }
        return {"code": self.code, "template": self.template, "params": params}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Remark":
        def revive(value: Any) -> Parameter:
            if isinstance(value, str | int | float):
                return value
            return cls.from_json(value) if "template" in value else Figure.from_json(value)

        params = {name: revive(value) for name, value in stored["params"].items()}
        return cls(stored["code"], stored["template"], **params)
