"""How far an adapter's answers can be believed. Only a trusted one can show that there is none."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class Trusted(BaseModel):
    """The source is there and describes the project as it is."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    kind: Literal["trusted"] = "trusted"


class Degraded(BaseModel):
    """The source is stale or partial, so its answers may leave something out."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    kind: Literal["degraded"] = "degraded"
    reason: str = Field(min_length=1)


class Unavailable(BaseModel):
    """The source is missing or unreadable, so its answers are empty and mean nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    kind: Literal["unavailable"] = "unavailable"
    reason: str = Field(min_length=1)


AdapterConfidence = Annotated[Trusted | Degraded | Unavailable, Field(discriminator="kind")]
