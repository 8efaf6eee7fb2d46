"""What REST calls return."""
from typing import Any, Dict, Iterator, List


class Record(Dict[str, Any]):
    """Its fields are attributes too, and None if they are missing."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self.get(name)


class ListResponse:
    def __init__(self, items: List[Any], metadata: Dict[str, Any]) -> None:
        self.items = items
        self.metadata = Record(metadata, pagination=Record(metadata.get("pagination", {})))

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items)

    def __getitem__(self, index: Any) -> Any:
        return self.items[index]

    def __len__(self) -> int:
        return len(self.items)

    def sort(self, key: Any = None, reverse: bool = False) -> None:
        self.items.sort(key=key, reverse=reverse)

    def one(self) -> Any:
        if len(self) != 1:
            raise ValueError(f"The list has {len(self)} items, not one.")
        return self[0]
