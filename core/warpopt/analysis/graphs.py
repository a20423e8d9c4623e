"""Walks over any directed graph, given as a function from a node to its successors."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def reachable_from(starts: Iterable[N], successors: Callable[[N], Iterable[N]]) -> list[N]:
    """The starts, and then all that they lead to, breadth first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for node in found:  # The list grows as it is walked.
        for successor in successors(node):
            if successor not in seen:
                seen.add(successor)
                found.append(successor)
    return found


def postorder(starts: Iterable[N], successors: Callable[[N], Iterable[N]]) -> list[N]:
    """Each node after those that it leads to, except around a cycle."""
    order, seen = list[N](), set[N]()
    for start in starts:
        if start in seen:
            continue
        seen.add(start)
        stack = [(start, iter(successors(start)))]
        while stack:
            node, remaining = stack[-1]
            if (successor := next((s for s in remaining if s not in seen), None)) is None:
                order.append(node)
                stack.pop()
            else:
                seen.add(successor)
                stack.append((successor, iter(successors(successor))))
    return order


def strongly_connected(
    starts: Iterable[N], successors: Callable[[N], Iterable[N]]
) -> list[list[N]]:
    """The components, each before those that it leads to (Kosaraju)."""
    order = postorder(starts, successors)[::-1]
    predecessors: dict[N, list[N]] = {node: [] for node in order}
    for node in order:
        for successor in successors(node):
            predecessors[successor].append(node)
    unplaced, components = set(order), []
    for root in order:
        if root in unplaced:
            component = reachable_from(
                [root], lambda n: (p for p in predecessors[n] if p in unplaced)
            )
            unplaced.difference_update(component)
            components.append(component)
    return components
