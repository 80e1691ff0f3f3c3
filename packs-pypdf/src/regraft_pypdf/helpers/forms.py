from typing import Any


def by_short_name(fields: Any) -> Any:
    """pypdf keys a form's fields by their full names, such as `applicant.name`."""
    return fields and {field.mapping_name or field.name: field for field in fields.values()}
